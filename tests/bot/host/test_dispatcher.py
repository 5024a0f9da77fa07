import asyncio

from bot.host.workers.dispatcher import SLOTS, SLOTS_PER_SERVER, Dispatcher, slot_released
from bot.store.due import Due


async def started_while_all_wait(*queues, for_discord=False):
    """Each queue is a list of due items. Gives the ids that are begun while none has finished."""
    started, done, gate = [], set(), asyncio.Event()

    def finder(queue):
        async def find_due(wanted):
            left = [item for item in queue if item.id not in (*done, *wanted.not_ids)]
            return [item for item in left if item.server not in wanted.not_servers][: wanted.most]

        return find_due

    async def attend(item_id):
        started.append(item_id)
        if for_discord:
            with slot_released():
                await gate.wait()
        await gate.wait()
        done.add(item_id)

    crew = Dispatcher("Item", attend, *map(finder, queues))
    crew.wake()
    for _ in range(50):
        await asyncio.sleep(0)
    early = list(started)
    gate.set()
    while crew.tasks:
        await asyncio.wait(crew.tasks)
    assert sorted(started) == sorted({item.id for queue in queues for item in queue})
    return early


async def test_one_server_cannot_take_every_slot():
    queue = [*(Due(number, 1) for number in range(50)), Due(99, 2)]
    assert await started_while_all_wait(queue) == [*range(SLOTS_PER_SERVER), 99]


async def test_an_item_that_waits_for_discord_holds_no_slot():
    queue = [Due(number, number) for number in range(3 * SLOTS)]
    assert len(await started_while_all_wait(queue)) == SLOTS
    assert len(await started_while_all_wait(queue, for_discord=True)) == len(queue)


async def test_an_urgent_item_has_slots_of_its_own_and_is_done_once():
    queue = [Due(number, number) for number in range(3 * SLOTS)]
    assert await started_while_all_wait(queue[-1:], queue) == [queue[-1].id, *range(SLOTS)]
