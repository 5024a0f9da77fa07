# Whole messages, and what each means. Model-written and model-labelled, without sight of the reader.
# score.py describes the fields.

- voice: spreadsheet
  position: warlords
  text: |-
    Order	Why
    attack Enmouth with 3	weak garrison
    park 2	holds the road
  means:
    - attack Enmouth with 3
    - park 2

- voice: phone
  position: warlords
  text: |-
    move stack 2 to 5, 3 please
  means:
    - move 2 to 5,3

- voice: status
  position: warlords
  text: |-
    search Dawn Temple with 2
    end turn

    **Status**
    Elvallie: Pegasi, Elven Archers, Heavy Infantry available
    Loremark: neutral
  means:
    - search Dawn Temple with 2
    - end turn

- voice: role-play
  position: warlords
  text: |-
    The queen has spoken, and the forest moves.

    Stack 3 marches on Enmouth and attacks it. Aldric goes to search the Hermitage.
  means:
    - attack Enmouth with 3
    - search Hermitage with 1

- voice: spreadsheet
  position: warlords
  text: |-
    produce	Pegasi	Elvallie
    move	2	Kor
  means:
    - produce Pegasi in Elvallie
    - move 2 to Kor

- voice: terse
  position: warlords
  text: |-
    - send stack 3 to search the Dawn Temple
    - search the Great Library with Aldric
  means:
    - search Dawn Temple with 3
    - search Great Library with 1

- voice: terse
  position: warlords
  text: |-
    1 -> 5,3
    3 -> 4,3
  means:
    - move 1 to 5,3
    - move 3 to 4,3

- voice: terse
  position: warlords
  text: |-
    produce pegasi in Elvallie; move 3 to Enmouth; end turn
  means:
    - produce Pegasi in Elvallie
    - move 3 to Enmouth
    - end turn

- voice: second thoughts
  position: warlords
  draft:
    - produce Pegasi in Elvallie
  text: |-
    no, elven archers instead
  means:
    - produce Elven Archers in Elvallie

- voice: role-play
  position: warlords
  text: |-
    The horns of the Elvallie sound across the vale. For too long has Loremark sat fat and idle behind its walls.

    **Orders**
    Attack Loremark with stack 2
    Produce Elven Archers in Elvallie
  means:
    - attack Loremark with 2
    - produce Elven Archers in Elvallie

- voice: terse
  position: warlords
  text: |-
    move the 2 cavalry from stack 2 to 5,3
  means:
    - move 2 Cavalry from 2 to 5,3

- voice: terse
  position: warlords
  text: |-
    fly the pegasi from 3 to Troy
  means:
    - move 1 Pegasi from 3 to Troy

- voice: status
  position: warlords
  text: |-
    Turn 4, 400 gold
    produce heavy infantry in Elvallie (cheap and solid)
    move 1 to Elvallie
    Cities: 1, Heroes: 1
  means:
    - produce Heavy Infantry in Elvallie
    - move 1 to Elvallie

- voice: comments
  position: warlords
  text: |-
    attack Loremark with 2
    # attack Loremark with 1
    wait 3
  means:
    - attack Loremark with 2
    - wait 3

- voice: terse
  position: warlords
  text: |-
    rename Aldric to Aldric the Bold
    move 1 to Troy
  means:
    - name Aldric as Aldric the Bold
    - move 1 to Troy

- voice: mail
  position: warlords
  text: |-
    move 2 to Troy
    end turn

    --
    Ada of the Elvallie
    Raze first, ask questions later
  means:
    - move 2 to Troy
    - end turn

- voice: second thoughts
  position: warlords
  draft:
    - move 3 to Enmouth
    - attack Loremark with 2
    - park 1
  text: |-
    remove 2
  means:
    - move 3 to Enmouth
    - park 1

- voice: phone
  position: warlords
  text: |-
    search old barrow with aldrich
    move 3 to enmouth
  means:
    - search Old Barrow with 1
    - move 3 to Enmouth

- voice: terse
  position: warlords
  text: |-
    Elvallie: produce elven archers
    Stack 3: attack Enmouth
  means:
    - produce Elven Archers in Elvallie
    - attack Enmouth with 3

- voice: second thoughts
  position: warlords
  draft:
    - move 2 to Troy
  text: |-
    move 2 to Kor instead
  means:
    - move 2 to Kor

- voice: terse
  position: warlords
  text: |-
    move 2 and 3 to Khamar
  means:
    - move 2 to Khamar
    - move 3 to Khamar

- voice: phone
  position: warlords
  text: |-
    make pegasus in elvallie
    end turn
  means:
    - produce Pegasi in Elvallie
    - end turn

- voice: role-play
  position: warlords
  text: |-
    Chronicle of the Greenwood, fourth leaf. In that season the hero went down to the road, where the riders waited.

    1. Join 1 to 2
    2. Produce Pegasi in Elvallie
    3. End turn

    Here the leaf is torn.
  means:
    - join 1 to 2
    - produce Pegasi in Elvallie
    - end turn

- voice: plans
  position: warlords
  text: |-
    This turn:
    move 2 to Khamar
    Next turn:
    attack Khamar with 2
    raze Khamar
  means:
    - move 2 to Khamar

- voice: role-play
  position: warlords
  text: |-
    *White wings over the river.*
    move 3 to Enmouth
    say The elves want only what is theirs.
  means:
    - move 3 to Enmouth
    - say The elves want only what is theirs.

- voice: terse
  position: warlords
  text: |-
    2 attacks Loremark
    Aldric searches Old Barrow
  means:
    - attack Loremark with 2
    - search Old Barrow with 1

- voice: role-play
  position: warlords
  text: |-
    Sergeant Oakes was caught selling the horses' oats. His company is sent home in disgrace.

    Orders:
    disband 1 light infantry from 2
    move 2 to Elvallie
  means:
    - disband 1 Light Infantry from 2
    - move 2 to Elvallie

- voice: phone
  position: warlords
  text: |-
    move aldric to loremark and produce heavy infantry in elvallie
  means:
    - move 1 to Loremark
    - produce Heavy Infantry in Elvallie

- voice: phone
  position: warlords
  text: |-
    Attack khamar w/ 2
    Park 3

    Sent from my Galaxy
  means:
    - attack Khamar with 2
    - park 3

- voice: mail
  position: warlords
  text: |-
    [quote="Bo"]attack Kor with 2, it's barely defended[/quote]
    I'll believe that when I see it.

    Produce elven archers in Elvallie
    Search Grey Crypt with Aldric
  means:
    - produce Elven Archers in Elvallie
    - search Grey Crypt with 1

- voice: plans
  position: warlords
  text: |-
    Move 3 to Loremark. I'll attack it next turn when the others catch up.
  means:
    - move 3 to Loremark

- voice: second thoughts
  position: warlords
  text: |-
    ~~search Grey Crypt with Aldric~~ too risky
    move 1 to Enmouth
  means:
    - move 1 to Enmouth

- voice: terse
  position: warlords
  text: |-
    Attack Loremark with 2, then attack Loremark with 1
  means:
    - attack Loremark with 2
    - attack Loremark with 1

- voice: phone
  position: warlords
  text: |-
    brb dinner, dont end my turn
  means: []

- voice: status
  position: warlords
  text: |-
    Gold: 400
    Cities: Elvallie
    Stack 1: Aldric, archers (4,3)
    Stack 2: 2 cavalry, 2 light infantry (6,3)

    Orders:
    attack Loremark with 2
  means:
    - attack Loremark with 2

- voice: mail
  position: warlords
  text: |-
    Evening,

    attack Loremark with 2
    move 3 to Elvallie

    Ada

    On Sunday, Ada wrote:
    > disband 3
    > end turn
  means:
    - attack Loremark with 2
    - move 3 to Elvallie

- voice: second thoughts
  position: warlords
  draft:
    - attack Loremark with 2
    - search Old Barrow with 1
  text: |-
    call off the attack on Loremark
  means:
    - search Old Barrow with 1

- voice: plans
  position: warlords
  text: |-
    Turn 4:
    search Old Barrow with Aldric
    produce Pegasi in Elvallie
    Turn 5:
    attack Loremark with 1
  means:
    - search Old Barrow with 1
    - produce Pegasi in Elvallie

- voice: role-play
  position: warlords
  text: |-
    Aldric lit a torch. "If I am not back by morning," he told the archers, "raze Elvallie and tell my mother I died well."

    search Old Barrow with Aldric
  means:
    - search Old Barrow with 1

- voice: spreadsheet
  position: warlords
  text: |-
    Stack	Order	Target
    1	search	Old Barrow
    2	attack	Loremark
    3	move	Enmouth
  means:
    - search Old Barrow with 1
    - attack Loremark with 2
    - move 3 to Enmouth

- voice: phone
  position: warlords
  text: |-
    serach dusk temple with 2 🤞
  means:
    - search Dusk Temple with 2

- voice: terse
  position: warlords
  text: |-
    merge stack 3 into stack 2
    park 1
  means:
    - join 3 to 2
    - park 1

- voice: chat
  position: warlords
  text: |-
    How do I build walls? Do I need an army in the city?
  means: []

- voice: mail
  position: warlords
  text: |-
    > attack Marthos with 1

    Who wrote this? It wasn't me.
  means: []

- voice: role-play
  position: warlords
  text: |-
    "Attack Troy!" cried the young captain.
    "With what?" said the queen. "Four archers and a horse with wings?"
    The council broke up without a decision.
  means: []

- voice: second thoughts
  position: warlords
  text: |-
    attack Troy with 3
    sorry, I mean attack Enmouth with 3
  means:
    - attack Enmouth with 3

- voice: terse
  position: warlords
  text: |-
    split the pegasi off from 3
    wait 2
  means:
    - split 1 Pegasi from 3
    - wait 2

- voice: terse
  position: warlords
  text: |-
    Build heavy infantry in Elvallie. Park all. End my turn.
  means:
    - produce Heavy Infantry in Elvallie
    - park 1
    - park 2
    - park 3
    - end turn

- voice: mail
  position: warlords
  text: |-
    Hello,

    Could you join stack 3 to stack 1, and have stack 2 wait?

    Many thanks,
    Ada
  means:
    - join 3 to 1
    - wait 2

- voice: phone
  position: warlords
  text: |-
    attack lore mark with 2
  means:
    - attack Loremark with 2
