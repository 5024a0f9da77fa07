import asyncio
import os

from bot.host.workers import Workers, in_background


async def test_a_persons_job_goes_before_the_backlog_and_one_given_up_costs_no_worker():
    workers, done = Workers(1, 60), []

    async def job(name, background):
        in_background.set(background)
        await workers.run(os.getpid)
        done.append(name)

    queue = ("first", True), ("second", True), ("given up", False), ("map", False)
    tasks = [asyncio.create_task(job(*each)) for each in queue]
    await asyncio.sleep(0)
    tasks[2].cancel()
    try:
        await asyncio.wait(tasks)
    finally:
        workers.close()
    assert done == ["first", "map", "second"]
