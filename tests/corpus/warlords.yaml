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

- voice: terse
  position: warlords
  text: |-
    2 attacks Loremark
    Aldric searches Old Barrow
    Elvallie: archers
    End
  means:
  - attack Loremark with 2
  - search Old Barrow with 1
  - produce Elven Archers in Elvallie
  - end turn
- voice: terse
  position: warlords
  text: |-
    merge 3 into 1; 2 -> 10,3
  means:
  - join 3 to 1
  - move 2 to 10,3
- voice: roleplay
  position: warlords
  text: |-
    The barrow had been silent for three hundred years, and Aldric had never liked silence.

    "Bring torches," he said.

    Aldric searches the Old Barrow. Back home, Elvallie begins producing pegasi.
  means:
  - search Old Barrow with 1
  - produce Pegasi in Elvallie
- voice: roleplay
  position: warlords
  text: |-
    "Loremark has ignored three of my letters," said the Queen. "Let us see whether they ignore cavalry."

    Attack Loremark with stack 2. Park stack 3. End turn.

    *She returns to her embroidery.*
  means:
  - attack Loremark with 2
  - park 3
  - end turn
- voice: phone
  position: warlords
  text: |-
    attack lore mark with stack 2 then make heavy inf in elvallie and end my turn
  means:
  - attack Loremark with 2
  - produce Heavy Infantry in Elvallie
  - end turn
- voice: phone
  position: warlords
  text: |-
    send the 2 calvary from stack 2 to 12,3
    have aldric search dawn temple
  means:
  - move 2 Cavalry from 2 to 12,3
  - search Dawn Temple with 1
- voice: mail
  position: warlords
  text: |-
    Hi,

    Please move stack 3 back to Elvallie and have the city produce Elven Archers. That ends my turn.

    Regards,
    Ada

    > It is your turn, Elvallie. You have 400 gold.
    > Stack 2 has nothing to do.
  means:
  - move 3 to Elvallie
  - produce Elven Archers in Elvallie
  - end turn
- voice: mail
  position: warlords
  text: |-
    > What do you want to do with stack 3?
    Attack Enmouth with stack 3.

    > And Aldric?
    Stack 1 waits.

    Sent from my Galaxy
  means:
  - attack Enmouth with 3
  - wait 1
- voice: spreadsheet
  position: warlords
  text: "Stack\tOrder\tTarget\n1\tSearch\tOld Barrow\n2\tAttack\tLoremark\n3\tMove\t6,3"
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - move 3 to 6,3
- voice: spreadsheet
  position: warlords
  text: |-
    | Who | What |
    |---|---|
    | Stack 1 | move to Dusk Temple |
    | Stack 2 | park |
    | Elvallie | produce Pegasi |
  means:
  - move 1 to Dusk Temple
  - park 2
  - produce Pegasi in Elvallie
- voice: status
  position: warlords
  text: |-
    Turn 4. Gold: 400. Cities: 1. Stacks: 3.

    Produce Heavy Infantry in Elvallie (4g)
    Disband the 2 light infantry in stack 2 (saves 4 a turn)
    End turn

    Treasury: 396
  means:
  - produce Heavy Infantry in Elvallie
  - disband 2 Light Infantry from 2
  - end turn
- voice: status
  position: warlords
  text: |-
    ARMIES
    #1 Aldric + archers @ 4,3
    #2 2 cav, 2 lt inf @ 6,3
    #3 2 archers, pegasi @ 2,3

    ORDERS
    Join 1 to 2
    Produce archers in Elvallie
  means:
  - join 1 to 2
  - produce Elven Archers in Elvallie
- voice: comments
  position: warlords
  text: |-
    Move the pegasi from 3 to 10,7 (just scouting)
    Attack Loremark with 2 - fingers crossed
    Not ending yet, I want to see how that goes.
  means:
  - move 1 Pegasi from 3 to 10,7
  - attack Loremark with 2
- voice: comments
  position: warlords
  text: |-
    Rename Aldric to Thistle, every game seems to have an Aldric. Then search Dusk Temple with stack 1. Blessings are free so why not.
  means:
  - name Aldric as Thistle
  - search Dusk Temple with 1
- voice: plans
  position: warlords
  text: |-
    Move stack 2 to 13,3. Next turn they cross the bridge and attack Troy. Produce archers in Elvallie for now, I'll switch to pegasi later. End turn.
  means:
  - move 2 to 13,3
  - produce Elven Archers in Elvallie
  - end turn
- voice: plans
  position: warlords
  text: |-
    Today: stack 2 takes Loremark, stack 3 moves to 5,3.
    Eventually: Khamar, then Marthos.
  means:
  - attack Loremark with 2
  - move 3 to 5,3
- voice: second thoughts
  position: warlords
  text: |-
    I said in chat I'd go for Khamar but I've changed my mind. Attack Loremark with 2 instead, and search Old Barrow with Aldric.
  means:
  - attack Loremark with 2
  - search Old Barrow with 1
- voice: second thoughts
  position: warlords
  text: |-
    Produce archers in Elvallie. Actually no, make that heavy infantry. Park 3.
  means:
  - produce Heavy Infantry in Elvallie
  - park 3
- voice: nothing
  position: warlords
  text: |-
    Saw the ping, stuck at work. I'll take my go in about two hours.
  means: []
- voice: terse
  position: warlords
  text: |-
    Split the pegasi off from 3
    Say: The road is ours as far as the bridge.
    End turn
  means:
  - split 1 Pegasi from 3
  - say The road is ours as far as the bridge.
  - end turn

- voice: terse
  position: warlords
  text: '2 attacks Loremark. 1 searches Old Barrow. Elvallie: archers. End.'
  means:
  - attack Loremark with 2
  - search Old Barrow with 1
  - produce Elven Archers in Elvallie
  - end turn
- voice: terse
  position: warlords
  text: 3 -> Dawn Temple, search; park 2; prod pegasi Elvallie
  means:
  - search Dawn Temple with 3
  - park 2
  - produce Pegasi in Elvallie
- voice: roleplay
  position: warlords
  text: |-
    Aldric tightened his sword belt and eyed the mound. "If I'm not out by dusk," he told the archers, "tell them I was very brave."

    Aldric searches the Old Barrow. Meanwhile the horns sound on the east road, and stack 2 storms Loremark.
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
- voice: roleplay
  position: warlords
  text: |-
    *The Queen of the Elves rises from her seat beneath the great oak.*

    "Too long have we slept."

    Elvallie begins training heavy infantry. Stack 3 marches home to Elvallie to guard the throne. With that, my turn ends.
  means:
  - produce Heavy Infantry in Elvallie
  - move 3 to Elvallie
  - end turn
- voice: phone
  position: warlords
  text: attack lore mark with stack 2 and make archers in elvallie
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
- voice: phone
  position: warlords
  text: merge 3 into 1 then have aldric search the dawn temple. end my turn thanks
  means:
  - join 3 to 1
  - search Dawn Temple with 1
  - end turn
- voice: mail
  position: warlords
  text: |-
    > It's your go, Ada. You have 400 gold and three idle stacks.

    Thanks! Stack 2 to attack Loremark, stack 1 to search the Dusk Temple, and stack 3 can wait this turn.

    All the best,
    Ada
  means:
  - attack Loremark with 2
  - search Dusk Temple with 1
  - wait 3
- voice: mail
  position: warlords
  text: |-
    Hi,

    Please set Elvallie to produce pegasi and move stack 2 to 10,3. That ends my turn.

    --
    Ada
    "Not all those who wander are lost"

    On 29 Dec, GM wrote:
    > The Sirians produced cavalry in Marthos and ended their turn.
  means:
  - produce Pegasi in Elvallie
  - move 2 to 10,3
  - end turn
- voice: spreadsheet
  position: warlords
  text: "Stack\tOrder\tTarget\n1\tSearch\tOld Barrow\n2\tAttack\tLoremark\n3\tMove\t5,3"
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - move 3 to 5,3
- voice: spreadsheet
  position: warlords
  text: |-
    | Who | What |
    |---|---|
    | Stack 1 (Aldric) | search Great Library |
    | Stack 2 | park |
    | Elvallie | produce Elven Archers |
  means:
  - search Great Library with 1
  - park 2
  - produce Elven Archers in Elvallie
- voice: status
  position: warlords
  text: |-
    Elvallie, turn 4
    Gold: 400 | Cities: 1 | Armies: 9

    Stack 1 (Aldric + archers, at 4,3): search Dawn Temple
    Stack 2 (2 cav, 2 lt inf, at 6,3): attack Loremark
    Stack 3 (2 archers, pegasi, at 2,3): join stack 1
  means:
  - search Dawn Temple with 1
  - attack Loremark with 2
  - join 3 to 1
- voice: status
  position: warlords
  text: |-
    Income 34, upkeep about 28. Too tight.
    Disband the 2 light infantry in stack 2 (saves 4/turn)
    Produce archers in Elvallie (4 gold)
    Gold after: 396
  means:
  - disband 2 Light Infantry from 2
  - produce Elven Archers in Elvallie
- voice: comments
  position: warlords
  text: |-
    Send the pegasi from stack 3 to Tal (just scouting, nobody else can reach the island)
    Attack Loremark with 2 (odds looked fine to me)
    Rename Aldric to Aldric the Bold (he's earned it, sort of)
  means:
  - move 1 Pegasi from 3 to Tal
  - attack Loremark with 2
  - name Aldric as Aldric the Bold
- voice: comments
  position: warlords
  text: I don't fancy the Barrow at strength 5, so Aldric goes to search the Dawn Temple first. Stack 3 searches the Dusk Temple, free strength is free strength.
  means:
  - search Dawn Temple with 1
  - search Dusk Temple with 3
- voice: plans
  position: warlords
  text: Take Loremark with stack 2 and produce archers there. Next turn I'll push on to Khamar, and Enmouth after that.
  means:
  - attack Loremark with 2
  - produce Elven Archers in Loremark
- voice: plans
  position: warlords
  text: Move 3 to Elvallie. I'll build walls later on when I've more gold. Stack 1 heads for the Hermitage, I'll decide what to ask when he gets there. End turn.
  means:
  - move 3 to Elvallie
  - move 1 to Hermitage
  - end turn
- voice: second-thoughts
  position: warlords
  text: Produce heavy infantry in Elvallie... no wait, make that archers, they're quicker. Attack Loremark with stack 2.
  means:
  - produce Elven Archers in Elvallie
  - attack Loremark with 2
- voice: second-thoughts
  position: warlords
  draft:
  - produce Pegasi in Elvallie
  - attack Loremark with 2
  text: Six turns for pegasi is too slow. Make Elvallie produce archers instead.
  means:
  - produce Elven Archers in Elvallie
  - attack Loremark with 2
- voice: phone
  position: warlords
  text: send just the 2 calvary from stack 2 to attack loremark, park 3
  means:
  - attack Loremark with 2 Cavalry from 2
  - park 3
- voice: nothing
  position: warlords
  text: Is the bridge the only way across the river? Give me an hour, I want to look at the map on a proper screen.
  means: []
- voice: terse
  position: warlords
  text: '2 attacks Loremark. Aldric searches Old Barrow. Elvallie: archers. End.'
  means:
  - attack Loremark with 2
  - search Old Barrow with 1
  - produce Elven Archers in Elvallie
  - end turn
- voice: terse
  position: warlords
  text: |-
    #3 search Dawn Temple
    #2 -> 12,3
  means:
  - search Dawn Temple with 3
  - move 2 to 12,3
- voice: terse
  position: warlords
  text: merge 3 into 1; pegasi at Elvallie
  means:
  - join 3 to 1
  - produce Pegasi in Elvallie
- voice: terse
  position: warlords
  text: |-
    stack 3 take Enmouth
    park 2
    end turn
  means:
  - attack Enmouth with 3
  - park 2
  - end turn
- voice: terse
  position: warlords
  text: 3 back to Elvallie, upgrade walls there
  means:
  - move 3 to Elvallie
  - build walls in Elvallie
- voice: role-played
  position: warlords
  text: 'Aldric lights a torch and leads his stack down to search the Old Barrow. To the east the horns are blowing: stack 2 storms the gates of Loremark!'
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
- voice: role-played
  position: warlords
  text: The Queen of the Wood has spoken. Let Elvallie produce pegasi, white as the morning. Let the third stack march to the Dusk Temple. And with that, my turn is ended.
  means:
  - produce Pegasi in Elvallie
  - move 3 to Dusk Temple
  - end turn
- voice: role-played
  position: warlords
  text: For his deeds on the western road, Aldric shall be renamed Aldric the Bold. He goes now to search the Dawn Temple, seeking the blessing of the gods.
  means:
  - name Aldric as Aldric the Bold
  - search Dawn Temple with 1
- voice: role-played
  position: warlords
  text: |-
    *Rain drums on the captain's helm as he lowers his lance.*

    Stack 2 attacks Loremark.

    Announce to all: "The Vale belongs to the elves."
  means:
  - attack Loremark with 2
  - say The Vale belongs to the elves.
- voice: typed on a phone
  position: warlords
  text: attack loremark w stack 2 and make archers in elvallie then end my turn
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
  - end turn
- voice: typed on a phone
  position: warlords
  text: Aldric search dusk temple. Stack 3 go attack enmoth
  means:
  - search Dusk Temple with 1
  - attack Enmouth with 3
- voice: typed on a phone
  position: warlords
  text: can u move just the 2 cav from stack 2 to 11,3 thx
  means:
  - move 2 Cavalry from 2 to 11,3
- voice: typed on a phone
  position: warlords
  text: |-
    heavy inf in elvallie pls
    and have 1 join up with 2 🙂
  means:
  - produce Heavy Infantry in Elvallie
  - join 1 to 2
- voice: a mail reply
  position: warlords
  text: |-
    Hi Sam,

    My turn 4:

    1. Search the Old Barrow with Aldric's stack.
    2. Attack Loremark with stack 2.
    3. Set Elvallie to produce Elven Archers.

    That ends my turn.

    Ada

    > It's your go, Ada. You have 400 gold.
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
  - end turn
- voice: a mail reply
  position: warlords
  text: |-
    > Elvallie isn't producing anything.

    Whoops. Pegasi there, please.

    > Stack 3 has no orders.

    Attack Enmouth with it.

    Cheers, Ada
  means:
  - produce Pegasi in Elvallie
  - attack Enmouth with 3
- voice: a mail reply
  position: warlords
  text: |-
    Evening,

    Please move stack 2 to 6,4 and build a tower there. I'll send the rest once I've seen the map.

    Ada

    On Wed, Sam wrote:
    > Bo has finished his turn.
  means:
  - move 2 to 6,4
  - build tower with 2
- voice: a mail reply
  position: warlords
  text: |-
    Subject: Re: Your turn (Warlords)

    Apologies for holding everyone up. Send Aldric's stack to search the Great Library, park stack 3, and end my turn.

    Best wishes,
    Ada
    Sent from Mail for Windows
  means:
  - search Great Library with 1
  - park 3
  - end turn
- voice: a spreadsheet paste
  position: warlords
  text: "Stack\tOrder\tTarget\n1\tSearch\tOld Barrow\n2\tAttack\tLoremark\n3\tMove\tDawn Temple"
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - move 3 to Dawn Temple
- voice: a spreadsheet paste
  position: warlords
  text: "Stack\tFrom\tTo\n1\t4,3\t6,3\n2\t6,3\t10,3\n3\t2,3\t5,3"
  means:
  - move 1 to 6,3
  - move 2 to 10,3
  - move 3 to 5,3
- voice: a spreadsheet paste
  position: warlords
  text: |-
    | Who | Does what |
    |---|---|
    | Stack 2 | attack Khamar |
    | Stack 3 | attack Enmouth |
    | Elvallie | produce Elven Archers |
  means:
  - attack Khamar with 2
  - attack Enmouth with 3
  - produce Elven Archers in Elvallie
- voice: a spreadsheet paste
  position: warlords
  text: "produce\tHeavy Infantry\tElvallie\nsearch\tDusk Temple\tstack 3\nend turn\t\t"
  means:
  - produce Heavy Infantry in Elvallie
  - search Dusk Temple with 3
  - end turn
- voice: with a status block
  position: warlords
  text: |-
    Elvallie, turn 4
    Gold: 400
    Cities: 1
    Heroes: Aldric (str 5)

    Orders:
    Attack Loremark with 2
    Search Dawn Temple with 1
    End turn
  means:
  - attack Loremark with 2
  - search Dawn Temple with 1
  - end turn
- voice: with a status block
  position: warlords
  text: |-
    Stack 1 (Aldric, archers) at 4,3: search Old Barrow
    Stack 2 (2 cavalry, 2 light infantry) at 6,3: move to 9,3
    Stack 3 (2 archers, pegasi) at 2,3: attack Enmouth
  means:
  - search Old Barrow with 1
  - move 2 to 9,3
  - attack Enmouth with 3
- voice: with a status block
  position: warlords
  text: |-
    Disband the 2 light infantry in stack 2. Produce pegasi in Elvallie.

    ---
    Treasury: 400
    Income: 34
    Armies: 9, going down to 7
  means:
  - disband 2 Light Infantry from 2
  - produce Pegasi in Elvallie
- voice: with a status block
  position: warlords
  text: |-
    My forces:
    #1 Aldric + 1 archer
    #2 2 cav, 2 light inf
    #3 2 archers, 1 pegasi

    This turn stack 3 joins stack 1, and the capital starts on archers.
  means:
  - join 3 to 1
  - produce Elven Archers in Elvallie
- voice: with comments
  position: warlords
  text: |-
    Attack Loremark with stack 2 (garrison is tiny, should be a walkover)
    Search Dawn Temple with stack 1 (want the blessing before I risk a ruin)
  means:
  - attack Loremark with 2
  - search Dawn Temple with 1
- voice: with comments
  position: warlords
  text: |-
    Split the pegasi off from stack 3 - the archers are just slowing it down.
    Produce archers in Elvallie - one a turn is hard to beat.
  means:
  - split 1 Pegasi from 3
  - produce Elven Archers in Elvallie
- voice: with comments
  position: warlords
  text: This is probably how I lose my hero on turn 4, but fortune favours the brave. Search Old Barrow with Aldric. End turn. Fingers crossed!
  means:
  - search Old Barrow with 1
  - end turn
- voice: with comments
  position: warlords
  text: |-
    produce archers in Elvallie // cheap
    rally Elvallie to 6,3 // tired of moving them by hand
  means:
  - produce Elven Archers in Elvallie
  - rally Elvallie to 6,3
- voice: with plans for later turns
  position: warlords
  text: Aldric's stack searches the Dawn Temple; next turn he'll try the Old Barrow. Stack 2 attacks Loremark. End turn.
  means:
  - search Dawn Temple with 1
  - attack Loremark with 2
  - end turn
- voice: with plans for later turns
  position: warlords
  text: Produce pegasi in Elvallie. When I have three of them I'm going to fly over and take Tal.
  means:
  - produce Pegasi in Elvallie
- voice: with plans for later turns
  position: warlords
  text: |-
    Move 2 to 13,3 and 3 to 6,3.

    Plan for later, not orders: hold the bridge, take Khamar around turn 6, then push on Marthos.
  means:
  - move 2 to 13,3
  - move 3 to 6,3
- voice: with plans for later turns
  position: warlords
  text: Attack Enmouth with stack 3 and end my turn. I'll sort out production and walls next go.
  means:
  - attack Enmouth with 3
  - end turn
- voice: second thoughts
  position: warlords
  text: Move stack 3 to the Dawn Temple... no, wait, attack Enmouth with it instead. Archers in Elvallie.
  means:
  - attack Enmouth with 3
  - produce Elven Archers in Elvallie
- voice: second thoughts
  position: warlords
  draft:
  - produce Elven Archers in Elvallie
  - attack Loremark with 2
  text: Actually make Elvallie produce pegasi rather than archers.
  means:
  - produce Pegasi in Elvallie
  - attack Loremark with 2
- voice: second thoughts
  position: warlords
  draft:
  - search Old Barrow with 1
  text: Oh, I forgot stack 2. Attack Loremark with it, then end turn.
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - end turn
- voice: no orders
  position: warlords
  text: What would my odds be against Loremark with stack 2?
  means: []
- voice: no orders
  position: warlords
  text: Seen the ping, I'll take my turn after dinner.
  means: []
- voice: no orders
  position: warlords
  text: Bo's been awfully quiet over there in Marthos. I don't trust it.
  means: []
- voice: second thoughts
  position: warlords
  draft:
  - move 3 to Dawn Temple
  - produce Elven Archers in Elvallie
  text: Wrong temple, sorry. Stack 3 should go to the Dusk Temple, not the Dawn one.
  means:
  - move 3 to Dusk Temple
  - produce Elven Archers in Elvallie
- voice: terse
  position: warlords
  text: '2 attacks Loremark. Elvallie: archers. End.'
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
  - end turn
- voice: terse
  position: warlords
  text: 'Aldric search Old Barrow

    park 3'
  means:
  - search Old Barrow with 1
  - park 3
- voice: terse
  position: warlords
  text: '#2 -> 10,3; #3 atk Enmouth'
  means:
  - move 2 to 10,3
  - attack Enmouth with 3
- voice: terse
  position: warlords
  text: prod pegasi elvallie, merge 3 into 1, end turn
  means:
  - produce Pegasi in Elvallie
  - join 3 to 1
  - end turn
- voice: role-played
  position: warlords
  text: Aldric lights a torch and looks back at his archers. "Wait for my signal." He goes to search the Old Barrow, where no living elf has trod in an age.
  means:
  - search Old Barrow with 1
- voice: role-played
  position: warlords
  text: 'Sound the silver horns! Stack 2 shall storm Loremark ere the sun sets.


    Announce to all: "Loremark returns to the elves."'
  means:
  - attack Loremark with 2
  - say Loremark returns to the elves.
- voice: role-played
  position: warlords
  text: The Queen has spoken. The forges of Elvallie are to produce heavy infantry. The third stack will make pilgrimage and search the Dawn Temple. With that she withdraws to her bower, and ends her turn.
  means:
  - produce Heavy Infantry in Elvallie
  - search Dawn Temple with 3
  - end turn
- voice: role-played
  position: warlords
  text: '*White wings over grey water.* The pegasi leave stack 3 and fly to attack Tal. The islanders have never thought to look up.'
  means:
  - attack Tal with 1 Pegasi from 3
- voice: phone
  position: warlords
  text: attack loremark w stack 2 then have aldric search the dawn temple then end my turn
  means:
  - attack Loremark with 2
  - search Dawn Temple with 1
  - end turn
- voice: phone
  position: warlords
  text: Make archers in elvalie and send 3 to attack enmouth
  means:
  - produce Elven Archers in Elvallie
  - attack Enmouth with 3
- voice: phone
  position: warlords
  text: get rid of the 2 light inf in stack 2 there so slow. move 2 to 12,3
  means:
  - disband 2 Light Infantry from 2
  - move 2 to 12,3
- voice: phone
  position: warlords
  text: nothing this go, end turn 👍
  means:
  - end turn
- voice: mail reply
  position: warlords
  text: 'Hi Pete,


    Attack Loremark with stack 2, and produce elven archers in Loremark. That ends my turn.


    Ada


    > It''s your go, Ada. You have 400 gold.'
  means:
  - attack Loremark with 2
  - produce Elven Archers in Loremark
  - end turn
- voice: mail reply
  position: warlords
  text: '> Stack 1 (Aldric) at 4,3

    Search Dusk Temple

    > Stack 2 at 6,3

    Attack Loremark

    > Stack 3 at 2,3

    Move to Elvallie'
  means:
  - search Dusk Temple with 1
  - attack Loremark with 2
  - move 3 to Elvallie
- voice: mail reply
  position: warlords
  text: 'Subject: Re: Vale turn 4


    Please start Elvallie on pegasi and have stack 3 wait. I''ll send the rest once I''ve had a proper look at the map.


    Many thanks,

    Ada'
  means:
  - produce Pegasi in Elvallie
  - wait 3
- voice: mail reply
  position: warlords
  text: 'Sorry to hold everyone up! Send Aldric''s stack to search the Great Library, then end turn.


    On Thu, 9 Oct, GM wrote:

    > Bo has finished. Last turn you ordered: move 2 to 6,3'
  means:
  - search Great Library with 1
  - end turn
- voice: spreadsheet
  position: warlords
  text: "Stack\tAction\tTarget\n1\tsearch\tOld Barrow\n2\tattack\tLoremark\n3\tattack\tEnmouth"
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - attack Enmouth with 3
- voice: spreadsheet
  position: warlords
  text: "Stack\tNow at\tMove to\n1\t4,3\t6,3\n2\t6,3\t9,3\n3\t2,3\t5,3"
  means:
  - move 1 to 6,3
  - move 2 to 9,3
  - move 3 to 5,3
- voice: spreadsheet
  position: warlords
  text: '| Who | Order |

    |---|---|

    | Elvallie | produce Elven Archers |

    | Stack 2 | attack Khamar |

    | Stack 3 | park |

    | | end turn |'
  means:
  - produce Elven Archers in Elvallie
  - attack Khamar with 2
  - park 3
  - end turn
- voice: spreadsheet
  position: warlords
  text: "City\tProduce\tTurns\tCost\nElvallie\tHeavy Infantry\t2\t4"
  means:
  - produce Heavy Infantry in Elvallie
- voice: status block
  position: warlords
  text: 'Elvallie, turn 4

    Gold: 400

    Cities: 1

    Heroes: Aldric (str 5)


    Attack Loremark with 2

    Produce archers in Elvallie

    End turn'
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
  - end turn
- voice: status block
  position: warlords
  text: 'Stack 1 (Aldric, archers): search Dawn Temple

    Stack 2 (2 cav, 2 light inf): attack Loremark


    Treasury 400, income 34'
  means:
  - search Dawn Temple with 1
  - attack Loremark with 2
- voice: status block
  position: warlords
  text: '**Armies**

    1 - Aldric + 1 archer at 4,3

    2 - 2 cavalry, 2 light infantry at 6,3

    3 - 2 archers, pegasi at 2,3


    **Orders**

    Join 3 to 1

    Elvallie builds pegasi'
  means:
  - join 3 to 1
  - produce Pegasi in Elvallie
- voice: status block
  position: warlords
  text: 'Gold before: 400

    Move stack 3 into Elvallie

    Build walls in Elvallie (150)

    Gold after: 250

    End turn'
  means:
  - move 3 to Elvallie
  - build walls in Elvallie
  - end turn
- voice: comments
  position: warlords
  text: 'Search Dawn Temple with Aldric (+1 strength)

    Search Dusk Temple with Aldric (another +1, who put these next to each other?)'
  means:
  - search Dawn Temple with 1
  - search Dusk Temple with 1
- voice: comments
  position: warlords
  text: Attack Loremark with just the 2 cavalry from stack 2, the infantry would only die. Produce archers in Elvallie since they only take one turn.
  means:
  - attack Loremark with 2 Cavalry from 2
  - produce Elven Archers in Elvallie
- voice: comments
  position: warlords
  text: 'move 2 to 15,3 // holding the bridge against Bo

    say The bridge is closed.

    end turn // go on then Bo'
  means:
  - move 2 to 15,3
  - say The bridge is closed.
  - end turn
- voice: comments
  position: warlords
  text: Split the pegasi off from stack 3, they're wasted at walking pace. Elvallie should produce pegasi too. Expensive, but I'm sitting on 400 gold.
  means:
  - split 1 Pegasi from 3
  - produce Pegasi in Elvallie
- voice: later plans
  position: warlords
  text: Aldric searches the Dawn Temple now and will try the Old Barrow next turn. End turn.
  means:
  - search Dawn Temple with 1
  - end turn
- voice: later plans
  position: warlords
  text: 'Attack Loremark with 2. Produce archers in Elvallie.


    Plan for turns 5-6: attack Khamar, then cross the bridge and take Troy.'
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
- voice: later plans
  position: warlords
  text: Join stack 3 to Aldric's stack and move stack 2 to 8,3. Once they've all met up in a turn or two I'll go for Khamar. That's my turn, end it.
  means:
  - join 3 to 1
  - move 2 to 8,3
  - end turn
- voice: later plans
  position: warlords
  text: stack 3 attack Enmouth, heavy infantry in Elvallie. will want walls there at some point but not yet
  means:
  - attack Enmouth with 3
  - produce Heavy Infantry in Elvallie
- voice: second thoughts
  position: warlords
  draft:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
  text: Actually, pegasi in Elvallie instead of archers.
  means:
  - attack Loremark with 2
  - produce Pegasi in Elvallie
- voice: second thoughts
  position: warlords
  draft:
  - attack Loremark with 2
  - search Old Barrow with 1
  text: Cancel the Old Barrow search, I can't afford to lose Aldric.
  means:
  - attack Loremark with 2
- voice: second thoughts
  position: warlords
  draft:
  - move 2 to 10,3
  - park 3
  text: typo, stack 2 should go to 12,3 not 10,3
  means:
  - move 2 to 12,3
  - park 3
- voice: second thoughts
  position: warlords
  draft:
  - produce Elven Archers in Elvallie
  text: Keep that, and also attack Enmouth with stack 3. Then end turn.
  means:
  - produce Elven Archers in Elvallie
  - attack Enmouth with 3
  - end turn
- voice: no orders
  position: warlords
  text: What are my odds against Loremark with stack 2? Don't move anything yet.
  means: []
- voice: no orders
  position: warlords
  text: Seen it, I'll take my go after dinner.
  means: []
- voice: terse
  position: warlords
  text: Rally Elvallie → Loremark, produce archers in Elvallie
  means:
  - rally Elvallie to Loremark
  - produce Elven Archers in Elvallie
- voice: phone
  position: warlords
  text: aldric go search the hermitage, stack two hits loremark
  means:
  - search Hermitage with 1
  - attack Loremark with 2
- voice: terse
  position: warlords
  text: '2 attacks Loremark. Aldric searches Old Barrow. Elvallie: archers. End.'
  means:
  - attack Loremark with 2
  - search Old Barrow with 1
  - produce Elven Archers in Elvallie
  - end turn
- voice: terse
  position: warlords
  text: |-
    3 -> Enmouth, attack
    prod pegasi Elvallie
  means:
  - attack Enmouth with 3
  - produce Pegasi in Elvallie
- voice: terse
  position: warlords
  text: s1 search dawn temple; s2 to 10,3; park s3
  means:
  - search Dawn Temple with 1
  - move 2 to 10,3
  - park 3
- voice: terse
  position: warlords
  text: merge 3 into 1, end turn
  means:
  - join 3 to 1
  - end turn
- voice: roleplay
  position: warlords
  text: Aldric lights a torch and leads his archers down to search the Old Barrow. Far to the east the horns sound, and the second stack storms Loremark. May the stars keep them both.
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
- voice: roleplay
  position: warlords
  text: |-
    The Queen of Elvallie addresses her council. "Too long have we hidden among the leaves."

    Elvallie shall produce heavy infantry. Stack 3 marches south to take Enmouth. So ends my turn.
  means:
  - produce Heavy Infantry in Elvallie
  - attack Enmouth with 3
  - end turn
- voice: roleplay
  position: warlords
  text: |-
    *Aldric kneels, bareheaded, in the first light.*
    **Stack 1 searches the Dawn Temple.**
    *A rider gallops east with a letter.*
    **Say: The bridge is ours, Sirians. Stay on your side of it.**
  means:
  - search Dawn Temple with 1
  - say The bridge is ours, Sirians. Stay on your side of it.
- voice: roleplay
  position: warlords
  text: The dwarven halls stand ill guarded, or so my spies whisper. Let stack 2 ride against Khamar! The host numbered 3 shall return to Elvallie, for I sleep badly with the walls unmanned.
  means:
  - attack Khamar with 2
  - move 3 to Elvallie
- voice: phone
  position: warlords
  text: attack loremark w stack 2 and make archers in elvalie, then end my go
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
  - end turn
- voice: phone
  position: warlords
  text: Send aldric to search the barrow 🤞 will do the rest when I see what happens
  means:
  - search Old Barrow with 1
- voice: phone
  position: warlords
  text: mvoe 3 to 5,3 and start pegasus in the capital pls
  means:
  - move 3 to 5,3
  - produce Pegasi in Elvallie
- voice: phone
  position: warlords
  text: Just the 2 cav from stack 2 to 12,3. Infantry stay where they are
  means:
  - move 2 Cavalry from 2 to 12,3
- voice: mail
  position: warlords
  text: |-
    Hi Tom,

    My turn 4:

    1. Stack 2 attacks Loremark
    2. Produce Elven Archers in Loremark
    3. Stack 1 searches Dusk Temple
    4. End turn

    Best wishes,
    Ada

    > It's your go. Bo has finished.
  means:
  - attack Loremark with 2
  - produce Elven Archers in Loremark
  - search Dusk Temple with 1
  - end turn
- voice: mail
  position: warlords
  text: |-
    > Elvallie is not producing anything.
    Heavy infantry please.

    > Stack 3 has no orders.
    Have it attack Enmouth.

    Ada
  means:
  - produce Heavy Infantry in Elvallie
  - attack Enmouth with 3
- voice: mail
  position: warlords
  text: |-
    Subject: Re: Vale, your move

    Short one today. Please move stack 3 into Elvallie and build up the walls there. That's the end of my turn.

    Sent from Yahoo Mail
  means:
  - move 3 to Elvallie
  - build walls in Elvallie
  - end turn
- voice: mail
  position: warlords
  text: |-
    Thanks Tom. Could you join stack 1 to stack 2, and set Elvallie's rally point to 6,3?

    On Wed, Tom wrote:
    > Last turn: move 2 to 6,3; move 1 to 4,3; end turn
    > You have 400 gold.
  means:
  - join 1 to 2
  - rally Elvallie to 6,3
- voice: spreadsheet
  position: warlords
  text: "Stack\tAt\tOrder\tTarget\n1\t4,3\tSearch\tOld Barrow\n2\t6,3\tAttack\tLoremark\n3\t2,3\tMove\t5,3"
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - move 3 to 5,3
- voice: spreadsheet
  position: warlords
  text: |-
    | Who | Does |
    |---|---|
    | Aldric | search Dawn Temple |
    | Stack 3 | attack Enmouth |
    | Elvallie | produce Pegasi |
  means:
  - search Dawn Temple with 1
  - attack Enmouth with 3
  - produce Pegasi in Elvallie
- voice: spreadsheet
  position: warlords
  text: |-
    stack,x,y
    1,7,3
    2,11,3
    3,6,3
  means:
  - move 1 to 7,3
  - move 2 to 11,3
  - move 3 to 6,3
- voice: spreadsheet
  position: warlords
  text: "City\tProduction\tTurns\tCost\nElvallie\tElven Archers\t1\t4\n\nStack\tOrder\n2\tattack Khamar\n3\tpark"
  means:
  - produce Elven Archers in Elvallie
  - attack Khamar with 2
  - park 3
- voice: status
  position: warlords
  text: |-
    ELVALLIE - Turn 4
    Gold: 400
    Cities: 1
    Stacks: #1 Aldric + archers (4,3), #2 2 cav 2 LI (6,3), #3 2 archers + pegasi (2,3)

    Orders:
    #2 attack Loremark
    #1 search Old Barrow
    End turn
  means:
  - attack Loremark with 2
  - search Old Barrow with 1
  - end turn
- voice: status
  position: warlords
  text: |-
    Stack 1 (Aldric, 1 archer) at 4,3: search Dusk Temple
    Stack 2 (2 cavalry, 2 light inf) at 6,3: move to 9,3
    Stack 3 (2 archers, pegasi) at 2,3: search Dawn Temple
    Treasury 400, income 34
  means:
  - search Dusk Temple with 1
  - move 2 to 9,3
  - search Dawn Temple with 3
- voice: status
  position: warlords
  text: |-
    Produce heavy infantry at Elvallie and disband the 2 light infantry in stack 2.

    [spoiler=Empire]
    Capital: Elvallie (def 6)
    Hero: Aldric, str 5, no items
    Armies: 9
    [/spoiler]
  means:
  - produce Heavy Infantry in Elvallie
  - disband 2 Light Infantry from 2
- voice: status
  position: warlords
  text: |-
    Player: Ada
    Gold: 400
    Hero offer: none
    Production: archers in Elvallie
    Attacks: Enmouth with stack 3
    Searches: none
  means:
  - produce Elven Archers in Elvallie
  - attack Enmouth with 3
- voice: comments
  position: warlords
  text: |-
    Search Dawn Temple with Aldric (want the blessing before I risk a ruin)
    Attack Loremark with 2 (four on one, what could go wrong)
  means:
  - search Dawn Temple with 1
  - attack Loremark with 2
- voice: comments
  position: warlords
  text: The archers are only slowing it down, so split the pegasi off from stack 3. I'm leaving the Barrow alone, lost a hero that way last game. Elvallie makes archers.
  means:
  - split 1 Pegasi from 3
  - produce Elven Archers in Elvallie
- voice: comments
  position: warlords
  text: |-
    move 2 to 13,3 -- want to be at the bridge before Bo
    move 3 to Elvallie -- somebody has to mind the shop
    end turn -- over to you Bo
  means:
  - move 2 to 13,3
  - move 3 to Elvallie
  - end turn
- voice: comments
  position: warlords
  text: 400 gold doing nothing is embarrassing. Pegasi in Elvallie, even though they take forever. And rename Aldric to Aldric the Bold, he's earned it.
  means:
  - produce Pegasi in Elvallie
  - name Aldric as Aldric the Bold
- voice: plans
  position: warlords
  text: Take Loremark with stack 2 now. Next turn they'll push on to Khamar. End turn.
  means:
  - attack Loremark with 2
  - end turn
- voice: plans
  position: warlords
  text: This turn Aldric searches Dawn Temple. Turn 5 Dusk Temple, turn 6 the Barrow. Elvallie produces archers for the time being.
  means:
  - search Dawn Temple with 1
  - produce Elven Archers in Elvallie
- voice: plans
  position: warlords
  text: Move stack 3 to 1,5. I mean to hit Enmouth with it later, but not yet. At some point I'll need a navy for Tal.
  means:
  - move 3 to 1,5
- voice: plans
  position: warlords
  text: 'Getting everybody together for a push over the river in a few turns: join 3 to 1, and move 2 to 8,3. Towers can come later.'
  means:
  - join 3 to 1
  - move 2 to 8,3
- voice: second thoughts
  position: warlords
  draft:
  - produce Elven Archers in Elvallie
  - attack Loremark with 2
  text: Wait, make that heavy infantry in Elvallie, not archers.
  means:
  - produce Heavy Infantry in Elvallie
  - attack Loremark with 2
- voice: second thoughts
  position: warlords
  draft:
  - search Old Barrow with 1
  - attack Loremark with 2
  text: Forget the Barrow, too risky. Aldric searches Dusk Temple instead.
  means:
  - search Dusk Temple with 1
  - attack Loremark with 2
- voice: second thoughts
  position: warlords
  draft:
  - attack Enmouth with 3
  - produce Pegasi in Elvallie
  - move 2 to 10,3
  text: cancel the attack on enmouth, keep the rest
  means:
  - produce Pegasi in Elvallie
  - move 2 to 10,3
- voice: second thoughts
  position: warlords
  draft:
  - attack Loremark with 2
  text: 'One more thing I forgot: park stack 3. Then end my turn.'
  means:
  - attack Loremark with 2
  - park 3
  - end turn
- voice: second thoughts
  position: warlords
  draft:
  - move 2 to 10,3
  - search Dawn Temple with 1
  text: Typo in my last, stack 2 goes to 12,3 not 10,3
  means:
  - move 2 to 12,3
  - search Dawn Temple with 1
- voice: no orders
  position: warlords
  text: What are my chances against Loremark with stack 2? Don't do it yet.
  means: []
- voice: no orders
  position: warlords
  text: Ha, didn't realise it was my go. Give me an hour, making dinner.
  means: []
- voice: phone
  position: warlords
  text: stack 3 go get blessed at dawn temple, 2 hits loremark
  means:
  - search Dawn Temple with 3
  - attack Loremark with 2
- voice: terse
  position: warlords
  text: |-
    2 atk Loremark
    Aldric search Barrow
    Elvallie archers
    end
  means:
  - attack Loremark with 2
  - search Old Barrow with 1
  - produce Elven Archers in Elvallie
  - end turn
- voice: terse
  position: warlords
  text: 3 > Elvallie, park 2
  means:
  - move 3 to Elvallie
  - park 2
- voice: terse
  position: warlords
  text: prod pegasi Elvallie. 1 joins 2. EOT
  means:
  - produce Pegasi in Elvallie
  - join 1 to 2
  - end turn
- voice: terse
  position: warlords
  text: '#3 hit Enmouth; #1 search Dawn Temple'
  means:
  - attack Enmouth with 3
  - search Dawn Temple with 1
- voice: terse
  position: warlords
  text: cav from 2 to 12,3
  means:
  - move 2 Cavalry from 2 to 12,3
- voice: roleplay
  position: warlords
  text: 'Aldric lights a torch and descends into the Old Barrow to search it. To the east, the horns sound: the second stack storms Loremark! Thus ends my turn.'
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - end turn
- voice: roleplay
  position: warlords
  text: The Queen of the Elves speaks softly. "Let Elvallie train archers. Let the third company march on Enmouth and take it."
  means:
  - produce Elven Archers in Elvallie
  - attack Enmouth with 3
- voice: roleplay
  position: warlords
  text: '*Aldric removes his helm.* He leads his archers to the Dusk Temple and searches it for a blessing. From this day he shall be called Aldric the Pious.'
  means:
  - search Dusk Temple with 1
  - name Aldric as Aldric the Pious
- voice: roleplay
  position: warlords
  text: 'Ride, my lancers! Stack 2 attacks Loremark, and the conquered city shall produce heavy infantry for the crown. Let the heralds cry: "The Vale belongs to the elves."'
  means:
  - attack Loremark with 2
  - produce Heavy Infantry in Loremark
  - say The Vale belongs to the elves.
- voice: roleplay
  position: warlords
  text: Troubled by dreams, Sir Aldric journeys to the Great Library to search its shelves. Stack 3 returns home to Elvallie to watch over the Queen. Night falls, and I end my turn.
  means:
  - search Great Library with 1
  - move 3 to Elvallie
  - end turn
- voice: phone
  position: warlords
  text: take loremark w stack 2 then end my go
  means:
  - attack Loremark with 2
  - end turn
- voice: phone
  position: warlords
  text: have aldric check out the old barrow and make archers in my capital
  means:
  - search Old Barrow with 1
  - produce Elven Archers in Elvallie
- voice: phone
  position: warlords
  text: Atack enmouth with 3, heavy inf in elvalie. Done for this turn 👍
  means:
  - attack Enmouth with 3
  - produce Heavy Infantry in Elvallie
  - end turn
- voice: phone
  position: warlords
  text: merge 3 into 1 pls and send 2 to the bridge at 15,3
  means:
  - join 3 to 1
  - move 2 to 15,3
- voice: phone
  position: warlords
  text: quick one b4 bed, fly the pegasi to 10,2 and park stack 2
  means:
  - move 1 Pegasi from 3 to 10,2
  - park 2
- voice: mail
  position: warlords
  text: |-
    Hi Steve,

    Turn 4 for the elves:

    1. Stack 1 searches the Dawn Temple.
    2. Stack 2 attacks Loremark.
    3. Stack 3 moves to 6,3.
    4. Elvallie produces Elven Archers.
    5. End turn.

    Cheers,
    Ada
  means:
  - search Dawn Temple with 1
  - attack Loremark with 2
  - move 3 to 6,3
  - produce Elven Archers in Elvallie
  - end turn
- voice: mail
  position: warlords
  text: |-
    Dear GM,

    Could you move stack 3 back into Elvallie and then improve the walls there? I should also like the city to begin on pegasi. I'll send the rest after I have seen the result.

    Regards,
    Ada
  means:
  - move 3 to Elvallie
  - build walls in Elvallie
  - produce Pegasi in Elvallie
- voice: mail
  position: warlords
  text: |-
    Hello,

    Sorry to hold everyone up. Please have Aldric's stack join stack 2, and then attack Loremark with stack 2. That is the end of my turn.

    Ada
  means:
  - join 1 to 2
  - attack Loremark with 2
  - end turn
- voice: mail
  position: warlords
  text: |-
    Subject: Re: Your go, Ada

    > It is your turn. You have 400 gold.

    Thanks. I'd like Elvallie to produce heavy infantry, with its rally point set to 6,3. Stack 2 should set off to attack Khamar.

    Best,
    Ada
  means:
  - produce Heavy Infantry in Elvallie
  - rally Elvallie to 6,3
  - attack Khamar with 2
- voice: mail
  position: warlords
  text: |-
    Hi,

    A bit of housekeeping only. Disband the two light infantry in stack 2, and send Aldric's stack to search the Hermitage. Then please end my turn.

    Thanks as ever,
    Ada
  means:
  - disband 2 Light Infantry from 2
  - search Hermitage with 1
  - end turn
- voice: spreadsheet
  position: warlords
  text: "Stack\tAction\tTarget\n1\tSearch\tOld Barrow\n2\tAttack\tLoremark\n3\tMove\t5,3"
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - move 3 to 5,3
- voice: spreadsheet
  position: warlords
  text: |-
    | Who | Order |
    |---|---|
    | Elvallie | produce archers |
    | Stack 1 (Aldric) | search Dusk Temple |
    | Stack 3 | attack Enmouth |
    | - | end turn |
  means:
  - produce Elven Archers in Elvallie
  - search Dusk Temple with 1
  - attack Enmouth with 3
  - end turn
- voice: spreadsheet
  position: warlords
  text: |-
    stack,from,to
    1,"4,3","8,3"
    2,"6,3","12,3"
    3,"2,3",Elvallie
  means:
  - move 1 to 8,3
  - move 2 to 12,3
  - move 3 to Elvallie
- voice: spreadsheet
  position: warlords
  text: |-
    ARMIES
    S1: join S2
    S2: attack Loremark
    S3: park
    CITIES
    Elvallie: Pegasi
  means:
  - join 1 to 2
  - attack Loremark with 2
  - park 3
  - produce Pegasi in Elvallie
- voice: spreadsheet
  position: warlords
  text: |-
    City      | Produce        | Turns | Cost
    Elvallie  | Heavy Infantry | 2     | 4
  means:
  - produce Heavy Infantry in Elvallie
- voice: status
  position: warlords
  text: |-
    Gold 400, cities 1, stacks 3.
    Stack 1 (Aldric, archers) at 4,3: search Old Barrow
    Stack 2 (2 cav, 2 light inf) at 6,3: attack Loremark
    Stack 3 (2 archers, pegasi) at 2,3: move to Elvallie
    End turn
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - move 3 to Elvallie
  - end turn
- voice: status
  position: warlords
  text: Elvallie is idle right now and has no garrison. Start archers there and bring stack 3 home to it.
  means:
  - produce Elven Archers in Elvallie
  - move 3 to Elvallie
- voice: status
  position: warlords
  text: Loremark is neutral, defence 4, one defender. Stack 2 is right next to it with full movement. Attack it with 2.
  means:
  - attack Loremark with 2
- voice: status
  position: warlords
  text: |-
    Turn 4. Aldric is strength 5 and has no artifacts yet. Bo is still over the river in Marthos.
    Orders: Aldric searches Dawn Temple. Stack 2 to 13,3. End turn.
  means:
  - search Dawn Temple with 1
  - move 2 to 13,3
  - end turn
- voice: status
  position: warlords
  text: |-
    Treasury: 400
    Move 3 to Elvallie
    Build walls in Elvallie (6 -> 7, 150g)
    Produce pegasi in Elvallie (16g)
    Remaining: 234
  means:
  - move 3 to Elvallie
  - build walls in Elvallie
  - produce Pegasi in Elvallie
- voice: comments
  position: warlords
  text: Search Dawn Temple with Aldric (blessing first, he'll do the Barrow next turn). Attack Loremark with 2. End turn.
  means:
  - search Dawn Temple with 1
  - attack Loremark with 2
  - end turn
- voice: comments
  position: warlords
  text: Attack Enmouth with stack 3. Bit of a gamble, I know. Not ending my turn yet, I want to see how it goes.
  means:
  - attack Enmouth with 3
- voice: comments
  position: warlords
  text: Produce archers in Elvallie - cheap and quick. I'll switch to pegasi once I have three cities. Move 2 to 13,3, to keep an eye on the bridge.
  means:
  - produce Elven Archers in Elvallie
  - move 2 to 13,3
- voice: comments
  position: warlords
  text: Split the cavalry off from stack 2, the infantry only slow them down. Eventually they're going to Khamar, but no move for now.
  means:
  - split 2 Cavalry from 2
- voice: comments
  position: warlords
  text: Nice move last turn, Bo. Stack 3 joins stack 1, since my hero needs a proper escort. Stack 2 takes Loremark. Troy is the goal for turn 7 or so. That's my go, next player!
  means:
  - join 3 to 1
  - attack Loremark with 2
  - end turn
- voice: second thoughts
  position: warlords
  draft:
  - produce Elven Archers in Elvallie
  - attack Loremark with 2
  text: Actually make it heavy infantry in Elvallie, not archers.
  means:
  - produce Heavy Infantry in Elvallie
  - attack Loremark with 2
- voice: second thoughts
  position: warlords
  draft:
  - search Old Barrow with 1
  - attack Loremark with 2
  text: Aldric should search the Dawn Temple instead of the Barrow, I don't want to lose him.
  means:
  - search Dawn Temple with 1
  - attack Loremark with 2
- voice: second thoughts
  position: warlords
  draft:
  - produce Pegasi in Elvallie
  - attack Enmouth with 3
  text: cancel the attack on enmouth, move 3 to elvallie instead. then end turn
  means:
  - produce Pegasi in Elvallie
  - move 3 to Elvallie
  - end turn
- voice: second thoughts
  position: warlords
  draft:
  - disband 2 Light Infantry from 2
  - search Dusk Temple with 1
  - park 3
  text: Wait, don't disband anything. Keep the rest.
  means:
  - search Dusk Temple with 1
  - park 3
- voice: second thoughts
  position: warlords
  draft:
  - move 2 to 13,3
  - move 1 to 8,3
  text: 'Scrap all that and start over: stack 2 attacks Loremark, stack 3 parks.'
  means:
  - attack Loremark with 2
  - park 3
- voice: terse
  position: warlords
  text: '2 attacks Loremark. Elvallie: archers. End.'
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
  - end turn
- voice: terse
  position: warlords
  text: |-
    Aldric search barrow
    3 > 6,3
  means:
  - search Old Barrow with 1
  - move 3 to 6,3
- voice: terse
  position: warlords
  text: prod pegasi elvallie, park 3, eot
  means:
  - produce Pegasi in Elvallie
  - park 3
  - end turn
- voice: terse
  position: warlords
  text: |-
    merge 3 into 1
    2 to 8,2
  means:
  - join 3 to 1
  - move 2 to 8,2
- voice: terse
  position: warlords
  text: s1 search Dawn Temple; s2 hit Khamar; s3 hit Enmouth
  means:
  - search Dawn Temple with 1
  - attack Khamar with 2
  - attack Enmouth with 3
- voice: roleplay
  position: warlords
  text: Aldric draws his blade and descends into the Old Barrow to search it, his archers close behind. Far to the east, the riders of stack 2 lower their lances and storm Loremark.
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
- voice: roleplay
  position: warlords
  text: 'The Queen of the Elves has spoken: the forges of Elvallie shall produce heavy infantry. Stack 3 is recalled to Elvallie to guard her person. So ends my turn.'
  means:
  - produce Heavy Infantry in Elvallie
  - move 3 to Elvallie
  - end turn
- voice: roleplay
  position: warlords
  text: '*Wings darken the southern sky.* Enmouth has refused our envoys for the last time. Attack it with stack 3!'
  means:
  - attack Enmouth with 3
- voice: roleplay
  position: warlords
  text: 'Weary from the road, Aldric leads his company to the Dusk Temple and searches it for a blessing. A herald is sent to the Sirians to say: "The river is our border. Cross it and bleed."'
  means:
  - search Dusk Temple with 1
  - say The river is our border. Cross it and bleed.
- voice: roleplay
  position: warlords
  text: '"Let the footmen rest. This is work for horses." The two cavalry from stack 2 ride for Khamar and attack it at dawn.'
  means:
  - attack Khamar with 2 Cavalry from 2
- voice: phone
  position: warlords
  text: take loremark w stack 2 then have it make archers
  means:
  - attack Loremark with 2
  - produce Elven Archers in Loremark
- voice: phone
  position: warlords
  text: Aldrich searches the old barrow. Thats all, end my go
  means:
  - search Old Barrow with 1
  - end turn
- voice: phone
  position: warlords
  text: send the pegasus to the great library, just it not the archers
  means:
  - move 1 Pegasi from 3 to Great Library
- voice: phone
  position: warlords
  text: hi sorry at dinner 😅 heavy inf in the capital, stack 3 joins stack 2, done for this turn
  means:
  - produce Heavy Infantry in Elvallie
  - join 3 to 2
  - end turn
- voice: phone
  position: warlords
  text: can u disband the 2 light infantry in stack 2 there useless
  means:
  - disband 2 Light Infantry from 2
- voice: mail
  position: warlords
  text: |-
    Hi Steve,

    My moves for turn 4:

    1) Stack 2 attacks Loremark.
    2) Stack 1 (Aldric) searches the Dawn Temple.
    3) Elvallie produces Elven Archers.
    4) End turn.

    Over to Bo!
    Ada
  means:
  - attack Loremark with 2
  - search Dawn Temple with 1
  - produce Elven Archers in Elvallie
  - end turn
- voice: mail
  position: warlords
  text: |-
    Dear GM,

    Please have stack 3 return to Elvallie and, once it is there, build up the walls. I'd like the city to start on pegasi too.

    Regards,
    Ada
  means:
  - move 3 to Elvallie
  - build walls in Elvallie
  - produce Pegasi in Elvallie
- voice: mail
  position: warlords
  text: |-
    Subject: Illuria, Elves, turn 4

    Hello,

    Sorry to hold everyone up. Send Aldric's stack off to search the Hermitage, and march stack 2 to the bridge at 14,3. That concludes my turn.

    Best wishes,
    Ada
  means:
  - search Hermitage with 1
  - move 2 to 14,3
  - end turn
- voice: mail
  position: warlords
  text: |-
    > It's your go, Ada.

    Thanks. I'll combine stack 1 into stack 2 and then attack Loremark with stack 2. Please tell me how it goes before I do anything else.

    A.
  means:
  - join 1 to 2
  - attack Loremark with 2
- voice: mail
  position: warlords
  text: |-
    Evening all,

    Only housekeeping today. Set Elvallie to produce archers and rally them to 6,3. Stack 3 can be parked. End of turn.

    Ada
    Sent from Outlook for Android
  means:
  - produce Elven Archers in Elvallie
  - rally Elvallie to 6,3
  - park 3
  - end turn
- voice: spreadsheet
  position: warlords
  text: "Stack\tAction\tTarget\n1\tSearch\tOld Barrow\n2\tAttack\tLoremark\n3\tMove\t5,3"
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - move 3 to 5,3
- voice: spreadsheet
  position: warlords
  text: |-
    | Who | Order |
    |---|---|
    | Aldric | search Dusk Temple |
    | Stack 2 | attack Khamar |
    | Elvallie | produce Heavy Infantry |
    | | end turn |
  means:
  - search Dusk Temple with 1
  - attack Khamar with 2
  - produce Heavy Infantry in Elvallie
  - end turn
- voice: spreadsheet
  position: warlords
  text: |-
    City,Produce,Turns,Cost
    Elvallie,Pegasi,6,16
  means:
  - produce Pegasi in Elvallie
- voice: spreadsheet
  position: warlords
  text: |-
    ```
    #   at    goes to
    1   4,3   Dawn Temple
    2   6,3   11,3
    3   2,3   Elvallie
    ```
  means:
  - move 1 to Dawn Temple
  - move 2 to 11,3
  - move 3 to Elvallie
- voice: spreadsheet
  position: warlords
  text: |-
    Step | Stack | Do | Odds
    1 | 2 | attack Loremark | good
    2 | 3 | attack Enmouth | meh
    3 | 1 | park | n/a
  means:
  - attack Loremark with 2
  - attack Enmouth with 3
  - park 1
- voice: status
  position: warlords
  text: |-
    Elvallie, turn 4. Gold: 400. Cities: 1. Stacks: 3.

    Orders: produce archers in Elvallie, attack Loremark with stack 2, end turn.
  means:
  - produce Elven Archers in Elvallie
  - attack Loremark with 2
  - end turn
- voice: status
  position: warlords
  text: |-
    Stack 1 (Aldric, 1 archer) at 4,3: search Old Barrow
    Stack 2 (2 cav, 2 LI) at 6,3: attack Loremark
    Stack 3 (2 archers, pegasi) at 2,3: move to 4,3
  means:
  - search Old Barrow with 1
  - attack Loremark with 2
  - move 3 to 4,3
- voice: status
  position: warlords
  text: My capital is empty and isn't building anything, oops. Stack 3 is nearest, so move it into Elvallie. Start heavy infantry there.
  means:
  - move 3 to Elvallie
  - produce Heavy Infantry in Elvallie
- voice: status
  position: warlords
  text: |-
    **State of the realm**
    Hero: Aldric, strength 5, no artifacts
    Threats: none, Bo is across the river

    **Moves**
    Aldric searches the Dawn Temple
    Stack 2 marches to 10,3
    End turn
  means:
  - search Dawn Temple with 1
  - move 2 to 10,3
  - end turn
- voice: status
  position: warlords
  text: Loremark has one defender and I have four armies next door. Attacking it with 2. Khamar is defence 6 and can wait.
  means:
  - attack Loremark with 2
- voice: comments
  position: warlords
  text: Search the Dawn Temple with Aldric first. I'll do the barrow next turn once he's blessed. Produce archers in Elvallie because they're quick.
  means:
  - search Dawn Temple with 1
  - produce Elven Archers in Elvallie
- voice: comments
  position: warlords
  text: |-
    attack Loremark with 2 (fingers crossed)
    move 3 to 6,3 (backup, they go on to Khamar in a turn or two)
    end turn
  means:
  - attack Loremark with 2
  - move 3 to 6,3
  - end turn
- voice: comments
  position: warlords
  text: Split the pegasi off from stack 3. I want it free to carry Aldric over to Tal eventually. Not ending my turn yet, still thinking.
  means:
  - split 1 Pegasi from 3
- voice: comments
  position: warlords
  text: Pegasi take six turns, ugh, but I'll need flyers for the river. Produce them in Elvallie. No walls for now, 150 gold is robbery. End turn.
  means:
  - produce Pegasi in Elvallie
  - end turn
- voice: comments
  position: warlords
  text: Rename Aldric to Thranduil, I've been meaning to since turn 1. Stack 2 heads for 13,3, where I plan on putting up a tower later.
  means:
  - name Aldric as Thranduil
  - move 2 to 13,3
- voice: second thoughts
  position: warlords
  draft:
  - attack Khamar with 2
  - produce Elven Archers in Elvallie
  text: Wait, have 2 attack Loremark, not Khamar.
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
- voice: second thoughts
  position: warlords
  draft:
  - search Old Barrow with 1
  - produce Pegasi in Elvallie
  text: switch Elvallie to heavy infantry instead of the pegasi, then end turn
  means:
  - search Old Barrow with 1
  - produce Heavy Infantry in Elvallie
  - end turn
- voice: second thoughts
  position: warlords
  draft:
  - search Old Barrow with 1
  - attack Loremark with 2
  text: I've got cold feet about the barrow. Aldric should search the Dusk Temple instead.
  means:
  - search Dusk Temple with 1
  - attack Loremark with 2
- voice: second thoughts
  position: warlords
  draft:
  - attack Loremark with 2
  - attack Enmouth with 3
  - produce Elven Archers in Elvallie
  text: Drop the Enmouth attack please, the rest is fine.
  means:
  - attack Loremark with 2
  - produce Elven Archers in Elvallie
- voice: second thoughts
  position: warlords
  draft:
  - join 3 to 1
  - attack Khamar with 2
  text: Scratch all that. Just move 2 to 9,3 and park 3.
  means:
  - move 2 to 9,3
  - park 3
