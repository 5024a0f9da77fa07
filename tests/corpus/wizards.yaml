# Whole messages, and what each means. Model-written and model-labelled, without sight of the reader.
# score.py describes the fields.

- voice: second thoughts
  position: wizards
  draft:
    - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  text: |-
    no, send them to 1,2 instead
  means:
    - 'SHIRE 1,5: MOVE 10 Militia 1,2'

- voice: phone
  position: wizards
  text: |-
    recruit 10 spear men in my city
  means:
    - 'SHIRE 1,5: RECRUIT 10 Spearmen'

- voice: terse
  position: wizards
  text: |-
    set tax to high in 1,4 and 1,5
  means:
    - 'SHIRE 1,4: TAX High'
    - 'SHIRE 1,5: TAX High'

- voice: phone
  position: wizards
  text: |-
    move 10 militia from 1,5 to 1,1 pls
  means:
    - 'SHIRE 1,5: MOVE 10 Militia 1,1'

- voice: terse
  position: wizards
  text: |-
    HEROSUMMARY YES
    SHIRE 1,4
    MOVE ALL militia TO 1,5
  means:
    - 'SHIRE 1,4: MOVE 30 Militia 1,5'
    - HEROSUMMARY YES

- voice: phone
  position: wizards
  text: |-
    how do i see my report again
  means: []

- voice: spreadsheet
  position: wizards
  text: |-
    SHIRE	1,5		
    MOVE	5	MIL	1,1
    MOVE	5	MIL	1,2
    MOVE	5	MIL	1,3
  means:
    - 'SHIRE 1,5: MOVE 5 Militia 1,1'
    - 'SHIRE 1,5: MOVE 5 Militia 1,2'
    - 'SHIRE 1,5: MOVE 5 Militia 1,3'

- voice: role-play
  position: wizards
  text: |-
    "Pillage the lot of them!" roared the captain. The wizard did not look up from her book. "We feed our peasants here, Captain."

    SHIRE 1,5
    RECRUIT 15 SPE
    FEED 2
  means:
    - 'SHIRE 1,5: RECRUIT 15 Spearmen'
    - 'SHIRE 1,5: FEED 2'

- voice: status
  position: wizards
  text: |-
    Gold 10000, Food 10000, Wood 900
    1,5: 80 militia, hero 23
    1,4: 30 militia, 400 peasants

    Orders:
    SHIRE 1,5
    BUILD GRA WOD 150
    SHIRE 1,4
    FEED 2
  means:
    - 'SHIRE 1,5: BUILD Granary Wood 150'
    - 'SHIRE 1,4: FEED 2'

- voice: spreadsheet
  position: wizards
  text: |-
    Shire	Order
    1,5	FEED 2
    1,5	RECRUIT 10 SPE
    1,4	TAX Low
    1,4	MOVE 10 MIL 1,1
  means:
    - 'SHIRE 1,5: FEED 2'
    - 'SHIRE 1,5: RECRUIT 10 Spearmen'
    - 'SHIRE 1,4: TAX Low'
    - 'SHIRE 1,4: MOVE 10 Militia 1,1'

- voice: spreadsheet
  position: wizards
  text: |-
    Order	Gold
    BUY 250 Wood	-500
    SELL 80 Gems	480
    Net	-20
  means:
    - BUY 250 Wood
    - SELL 80 Gems

- voice: plans
  position: wizards
  text: |-
    This turn:
    SHIRE 1,5
    TRANSFER 30 MIL 23 HERO

    Next turn:
    ATTACK 23 HERO 1,2
  means:
    - 'SHIRE 1,5: TRANSFER 30 Militia 23 HERO'

- voice: second thoughts
  position: wizards
  draft:
    - TOURNAMENT 2000
    - RESEARCH Sorcery
  text: |-
    cancel the tournament, too expensive
    ready
  means:
    - RESEARCH Sorcery
  ready: true

- voice: second thoughts
  position: wizards
  draft:
    - 'SHIRE 1,5: RECRUIT 10 Spearmen'
    - 'SHIRE 1,4: FEED 2'
  text: |-
    remove the spearmen
  means:
    - 'SHIRE 1,4: FEED 2'

- voice: chat
  position: wizards
  text: |-
    Bo, want to ally next turn? I can spare some wood.
  means: []

- voice: terse
  position: wizards
  text: |-
    move 4 militia from 1,5 to 1,3
  means:
    - 'SHIRE 1,5: MOVE 4 Militia 1,3'

- voice: second thoughts
  position: wizards
  text: |-
    SHIRE 1,4
    ~~FEED 1~~
    FEED 3
  means:
    - 'SHIRE 1,4: FEED 3'

- voice: phone
  position: wizards
  text: |-
    buy 100 wood and research sorcery

    Sent from my iPhone
  means:
    - BUY 100 Wood
    - RESEARCH Sorcery

- voice: role-play
  position: wizards
  text: |-
    Hear ye! Let every sword-for-hire in the land come to Ada's city, where there shall be ale and glory.

    TOURNAMENT 2000
    SHIRE 1,5
    BUILD Tavern Wood 100
  means:
    - TOURNAMENT 2000
    - 'SHIRE 1,5: BUILD Tavern Wood 100'

- voice: terse
  position: wizards
  text: |-
    research sorcery
    sell 50 gems
    ready
  means:
    - RESEARCH Sorcery
    - SELL 50 Gems
  ready: true

- voice: terse
  position: wizards
  text: |-
    Ally with Bo. Hold a tournament for 1000 gold.
  means:
    - ALLY 2 YES
    - TOURNAMENT 1000

- voice: role-play
  position: wizards
  text: |-
    Dear diary: turned the cat into a cat. Progress is slow.

    **Orders**
    Research Sorcery
    Shire 1,4: produce wood 100

    Ready!
  means:
    - RESEARCH Sorcery
    - 'SHIRE 1,4: PRODUCE Wood 100'
  ready: true

- voice: mail
  position: wizards
  text: |-
    [quote="Bo"]ALLY 2 YES
    SELL 100 Gems[/quote]
    Let me think about it.

    SHIRE 1,5
    RECRUIT 25 MIL
  means:
    - 'SHIRE 1,5: RECRUIT 25 Militia'

- voice: mail
  position: wizards
  text: |-
    SHIRE 1,4
    PRODUCE FOD 200
    PRODUCE WOD

    --
    Ada, Wizard of the First Region
    Free the peasants! Tax the dragons!
  means:
    - 'SHIRE 1,4: PRODUCE Food 200'
    - 'SHIRE 1,4: PRODUCE Wood'

- voice: terse
  position: wizards
  text: |-
    disband 10 militia in 1,4
    info on hero 23
  means:
    - 'SHIRE 1,4: DISBAND 10 Militia'
    - 'SHIRE 1,5: INFO 23 HERO'

- voice: terse
  position: wizards
  text: |-
    SHIRE 1,5: TRANSFER 20 MIL 23 HERO, NAMEHERO 23 Rex
  means:
    - 'SHIRE 1,5: TRANSFER 20 Militia 23 HERO'
    - 'SHIRE 1,5: NAMEHERO 23 "Rex"'

- voice: comments
  position: wizards
  text: |-
    ; my city
    SHIRE 1,5
    @FEED 2
    ; DISBAND 20 MIL
    MOVE 20 MIL 1,3 ; scouts
  means:
    - 'SHIRE 1,5: @FEED 2'
    - 'SHIRE 1,5: MOVE 20 Militia 1,3'

- voice: terse
  position: wizards
  text: |-
    #WOW ORDERS
    BUY 200 WOD
    SHIRE 1,5
    RECRUIT 10 SPE ; for the walls
    SHIRE 1,4
    TAX L
    #END
  means:
    - 'SHIRE 1,5: RECRUIT 10 Spearmen'
    - 'SHIRE 1,4: TAX Low'
    - BUY 200 Wood

- voice: mail
  position: wizards
  text: |-
    Good morning,

    I'd like to move 15 militia from 1,5 to 1,4 and sell 60 gems to the caravan.

    Yours,
    Ada
  means:
    - 'SHIRE 1,5: MOVE 15 Militia 1,4'
    - SELL 60 Gems

- voice: mail
  position: wizards
  text: |-
    Hi GM,

    Orders below.

    #WOW ORDERS
    BUY 400 Wood
    SHIRE 1,5
    FEED 3
    TAX M
    #END

    Cheers,
    Ada

    On Wednesday, Ada wrote:
    > SHIRE 1,4
    > DISBAND 30 MIL
  means:
    - 'SHIRE 1,5: FEED 3'
    - 'SHIRE 1,5: TAX Medium'
    - BUY 400 Wood

- voice: mail
  position: wizards
  text: |-
    > SHIRE 1,5
    > DISBAND 23 HERO

    Please tell me I didn't really send that last turn.
  means: []

- voice: terse
  position: wizards
  text: |-
    1,4: feed 3, tax medium, produce food
  means:
    - 'SHIRE 1,4: FEED 3'
    - 'SHIRE 1,4: TAX Medium'
    - 'SHIRE 1,4: PRODUCE Food'

- voice: phone
  position: wizards
  text: |-
    Shire 1,4
    Feed 2
    Tax low
    Done 👍
  means:
    - 'SHIRE 1,4: FEED 2'
    - 'SHIRE 1,4: TAX Low'
  ready: true

- voice: phone
  position: wizards
  text: |-
    shire 1,4 move 5 mil 1,3
    control 1,3
  means:
    - 'SHIRE 1,4: MOVE 5 Militia 1,3'
    - 'SHIRE 1,3: CONTROL YES'

- voice: role-play
  position: wizards
  text: |-
    *A young warrior kneels, and rises a knight.*

    SHIRE 1,5
    NAMEHERO 23 "Sir Bors"
    MOVE 23 HERO 1,1

    *He rides north without looking back.*
  means:
    - 'SHIRE 1,5: MOVE 23 HERO 1,1'
    - 'SHIRE 1,5: NAMEHERO 23 "Sir Bors"'

- voice: phone
  position: wizards
  text: |-
    turn auto control on
  means:
    - AUTOCONTROL YES

- voice: terse
  position: wizards
  text: |-
    move hero 23 to 1,2
    move 10 militia from 1,5 to 1,2
    take control of 1,2
  means:
    - 'SHIRE 1,5: MOVE 23 HERO 1,2'
    - 'SHIRE 1,2: CONTROL YES'
    - 'SHIRE 1,5: MOVE 10 Militia 1,2'

- voice: status
  position: wizards
  text: |-
    Gold: 10,000
    TOURNAMENT 1000
    BUY 100 Wood (200 gold)
    Gold left: 8,800
  means:
    - TOURNAMENT 1000
    - BUY 100 Wood

- voice: role-play
  position: wizards
  text: |-
    Night falls on the city. In the tavern they say that the wizard means to enslave the valley and tax the very air. In her tower, Ada sleeps.
  means: []

- voice: status
  position: wizards
  text: |-
    **Where I stand**
    Shires: 2
    Heroes: 1
    Allies: none

    **What I do**
    RESEARCH Sorcery
  means:
    - RESEARCH Sorcery

- voice: terse
  position: wizards
  text: |-
    AUTOCONTROL YES
    SHIRE 1,5
    MOVE 5 MIL 1,1
    MOVE 5 MIL 1,2
    FEED 2
  means:
    - 'SHIRE 1,5: MOVE 5 Militia 1,1'
    - 'SHIRE 1,5: MOVE 5 Militia 1,2'
    - 'SHIRE 1,5: FEED 2'
    - AUTOCONTROL YES

- voice: phone
  position: wizards
  text: |-
    ally bo
    sell 20 gem
  means:
    - ALLY 2 YES
    - SELL 20 Gems

- voice: role-play
  position: wizards
  text: |-
    Steward: There are wolves in 1,3, my lady.
    Ada: Then there will be rugs.

    Attack 1,3 with 20 militia from 1,4.
  means:
    - 'SHIRE 1,4: ATTACK 20 Militia 1,3'

- voice: terse
  position: wizards
  text: |-
    In 1,5:
    - build a granary with wood, 100 peasants
    - recruit 20 militia
  means:
    - 'SHIRE 1,5: BUILD Granary Wood 100'
    - 'SHIRE 1,5: RECRUIT 20 Militia'

- voice: second thoughts
  position: wizards
  draft:
    - 'SHIRE 1,5: FEED 2'
    - BUY 100 Wood
    - 'SHIRE 1,4: TAX High'
  text: |-
    remove 3
  means:
    - 'SHIRE 1,5: FEED 2'
    - BUY 100 Wood

- voice: plans
  position: wizards
  text: |-
    Tax medium in 1,4. I'll raise it to high after the winter.
  means:
    - 'SHIRE 1,4: TAX Medium'

- voice: role-play
  position: wizards
  text: |-
    The caravan arrives in a cloud of dust, and its master bows rather lower than he needs to. Ada counts her fingers after shaking his hand.

    Buy 300 wood
    Sell 100 gems
  means:
    - BUY 300 Wood
    - SELL 100 Gems

- voice: second thoughts
  position: wizards
  draft:
    - BUY 100 Wood
    - 'SHIRE 1,5: FEED 2'
  text: |-
    buy 300 wood instead
  means:
    - BUY 300 Wood
    - 'SHIRE 1,5: FEED 2'

- voice: terse
  position: wizards
  text: |-
    research sorcery
    1,5: recruit 40 mil, tax med
    1,4: produce wood
  means:
  - 'SHIRE 1,5: RECRUIT 40 Militia'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: PRODUCE Wood'
  - RESEARCH Sorcery
- voice: terse
  position: wizards
  text: |-
    #WOW ORDERS
    AUTOCONTROL YES
    SHIRE 1,5
    MOVE 5 MIL 1,1
    MOVE 5 MIL 1,2
    @FEED 2
    #END
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 5 Militia 1,1'
  - 'SHIRE 1,5: MOVE 5 Militia 1,2'
  - 'SHIRE 1,5: @FEED 2'
- voice: roleplay
  position: wizards
  text: |-
    Ada stood on the battlements and counted the chimneys. Too few were smoking.

    "No one goes hungry in my city," she told the steward.

    Set feeding to 3 in 1,5 and recruit 30 militia there. Meanwhile, I research Summoning.
  means:
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,5: RECRUIT 30 Militia'
  - RESEARCH Summoning
- voice: roleplay
  position: wizards
  text: |-
    *Trumpets! Banners! The smell of fried onions!*

    Let all the realm know that the Lady Ada seeks a champion. I hold a tournament with a purse of 1500 gold, and sell 50 gems to the caravan.
  means:
  - TOURNAMENT 1500
  - SELL 50 Gems
- voice: phone
  position: wizards
  text: |-
    buy 300 wood from the caravan and put taxes on high in 1,4 ty
  means:
  - BUY 300 Wood
  - 'SHIRE 1,4: TAX High'
- voice: phone
  position: wizards
  text: |-
    move 10 milita from 1,5 to 1,3 and claim it
    reserch will
    all done
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,3'
  - 'SHIRE 1,3: CONTROL YES'
  - RESEARCH Will
  ready: true
- voice: mail
  position: wizards
  text: |-
    Hello,

    > A caravan is in your city. It buys 100 gems at 6.

    I'll sell them 100 gems. Please also research Dark and recruit 25 militia in the city.

    Thanks for running this,
    Ada
  means:
  - SELL 100 Gems
  - RESEARCH Dark
  - 'SHIRE 1,5: RECRUIT 25 Militia'
- voice: mail
  position: wizards
  text: |-
    SHIRE 1,4
    FEED 2
    PRODUCE WOD 200
    SHIRE 1,5
    BUILD TAV WOD 150
    BUILD TAV STN 50

    --
    Ada L.
    Get Outlook for Android

    On Sunday, the GM wrote:
    > SHIRE 1,5
    > TAX LOW
  means:
  - 'SHIRE 1,4: FEED 2'
  - 'SHIRE 1,4: PRODUCE Wood 200'
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
- voice: spreadsheet
  position: wizards
  text: "Shire\tFeed\tTax\n1,5\t2\tMedium\n1,4\t1\tLow"
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: FEED 1'
  - 'SHIRE 1,4: TAX Low'
- voice: spreadsheet
  position: wizards
  text: "Shire\tOrder\tNotes\n1,5\tRECRUIT 50 MIL\t500g\n1,5\tBUILD GRA WOD 300\tstone next turn\n1,4\tMOVE 10 MIL 1,1\t"
  means:
  - 'SHIRE 1,5: RECRUIT 50 Militia'
  - 'SHIRE 1,5: BUILD Granary Wood 300'
  - 'SHIRE 1,4: MOVE 10 Militia 1,1'
- voice: status
  position: wizards
  text: |-
    Gold 10000 / Food 10000 / Wood 900 / Gems 200
    RP: 40

    Buy 400 wood (-800)
    Sell 60 gems (+360)
    Research Construct (-300, 24 RP)

    Gold after: 9260
  means:
  - BUY 400 Wood
  - SELL 60 Gems
  - RESEARCH Construct
- voice: status
  position: wizards
  text: |-
    City (1,5): 600 peasants, 80 militia, hero 23
    Woods (1,4): 400 peasants, 30 militia

    Orders
    Transfer 20 militia to hero 23
    Produce food in 1,4
  means:
  - 'SHIRE 1,5: TRANSFER 20 Militia 23 HERO'
  - 'SHIRE 1,4: PRODUCE Food'
- voice: comments
  position: wizards
  text: |-
    ALLY Bo YES ; we talked it over in DMs
    SHIRE 1,5 ; home sweet home
    TAX NONE ; morale is awful
    MOVE 23 HERO 1,2 ; go stretch your legs
    ; RECRUIT 20 MIL
  means:
  - ALLY 2 YES
  - 'SHIRE 1,5: TAX None'
  - 'SHIRE 1,5: MOVE 23 HERO 1,2'
- voice: comments
  position: wizards
  text: |-
    This game has so many knobs! Disband 10 militia in 1,4, they're only eating. Research spellcraft too (I think that's the right call?).
  means:
  - 'SHIRE 1,4: DISBAND 10 Militia'
  - RESEARCH SPELLCRAFT
- voice: plans
  position: wizards
  text: |-
    Build a Blacksmith in 1,5 with 200 peasants on wood and 200 on stone. Next turn I'll start the Barracks and recruit swordsmen.
  means:
  - 'SHIRE 1,5: BUILD Blacksmith Wood 200'
  - 'SHIRE 1,5: BUILD Blacksmith Stone 200'
- voice: plans
  position: wizards
  text: |-
    Turn autocontrol on and recruit 100 militia in my city. The idea is to march them to 1,2 in a couple of turns, once I know where Bo is.
  means:
  - 'SHIRE 1,5: RECRUIT 100 Militia'
  - AUTOCONTROL YES
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: RECRUIT 60 Militia'
  - RESEARCH Sorcery
  text: |-
    60 is too many, make it 30 militia. Research stays as it is.
  means:
  - 'SHIRE 1,5: RECRUIT 30 Militia'
  - RESEARCH Sorcery
- voice: second thoughts
  position: wizards
  draft:
  - BUY 400 Wood
  - RESEARCH Fire
  - 'SHIRE 1,4: FEED 2'
  text: |-
    Don't buy the wood after all, I have plenty. And research Necromancy instead of Fire.
  means:
  - RESEARCH Necromancy
  - 'SHIRE 1,4: FEED 2'
- voice: nothing
  position: wizards
  draft:
  - 'SHIRE 1,5: FEED 2'
  text: |-
    Got the report, thanks. I'll read it properly tonight after the kids are in bed.
  means:
  - 'SHIRE 1,5: FEED 2'
- voice: phone
  position: wizards
  text: |-
    rename hero 23 to Boris and send him to 1,4
  means:
  - 'SHIRE 1,5: NAMEHERO 23 "Boris"'
  - 'SHIRE 1,5: MOVE 23 HERO 1,4'

- voice: terse
  position: wizards
  text: |-
    shire 1,5
    feed 2
    tax m
    recruit 30 mil
    move 10 mil 1,1
    move 10 mil 1,2
    autocontrol yes
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: RECRUIT 30 Militia'
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - AUTOCONTROL YES
- voice: terse
  position: wizards
  text: |-
    #WOW ORDERS
    RESEARCH Sorcery
    SELL 50 GEM
    SHIRE 1,4
    @PRODUCE WOD
    @FEED 2
    #END
  means:
  - RESEARCH Sorcery
  - SELL 50 Gems
  - 'SHIRE 1,4: @PRODUCE Wood'
  - 'SHIRE 1,4: @FEED 2'
- voice: roleplay
  position: wizards
  text: |-
    The caravan master bowed so low that his turban brushed the flagstones. "Finest timber this side of the mountains, great one."

    Ada sighed. "It had better be."

    I buy 300 wood from the caravan and sell him 40 gems. Then I retire to my study to research Summoning.
  means:
  - BUY 300 Wood
  - SELL 40 Gems
  - RESEARCH Summoning
- voice: roleplay
  position: wizards
  text: |-
    *Drums sound in the courtyard as the levy forms up, most of them holding their spears by the right end.*

    Twenty militia march from 1,5 to 1,2. Recruit 25 more militia in the city to replace them.

    "Try to come back," the wizard calls after them.
  means:
  - 'SHIRE 1,5: MOVE 20 Militia 1,2'
  - 'SHIRE 1,5: RECRUIT 25 Militia'
- voice: phone
  position: wizards
  text: tax high in the city and feed 3 there. also research fire pls
  means:
  - 'SHIRE 1,5: TAX High'
  - 'SHIRE 1,5: FEED 3'
  - RESEARCH Fire
- voice: phone
  position: wizards
  text: move 10 militia from 1,4 to 1,3 and claim it, buy 200 would from the caravan. im done
  means:
  - 'SHIRE 1,4: MOVE 10 Militia 1,3'
  - 'SHIRE 1,3: CONTROL YES'
  - BUY 200 Wood
  ready: true
- voice: mail
  position: wizards
  text: |-
    Hello,

    Here are my orders.

    SHIRE 1,5
    BUILD GRA WOD 300
    BUILD GRA STN 200
    SHIRE 1,4
    PRODUCE WOD 200

    Regards,
    Ada

    > Your report for turn 1 is attached.
    > A caravan is selling 400 wood.
  means:
  - 'SHIRE 1,5: BUILD Granary Wood 300'
  - 'SHIRE 1,5: BUILD Granary Stone 200'
  - 'SHIRE 1,4: PRODUCE Wood 200'
- voice: mail
  position: wizards
  text: |-
    On Tuesday the GM wrote:
    > Bo has asked whether you want an alliance.

    Yes, ally with Bo. And please hold a tournament with a purse of 1500 gold.

    Thanks,
    Ada
    Sent from Outlook for Android
  means:
  - ALLY 2 YES
  - TOURNAMENT 1500
- voice: spreadsheet
  position: wizards
  text: "Shire\tFeed\tTax\tProduce\n1,5\t2\tMedium\tFood\n1,4\t3\tLow\tWood"
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: PRODUCE Food'
  - 'SHIRE 1,4: FEED 3'
  - 'SHIRE 1,4: TAX Low'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: spreadsheet
  position: wizards
  text: "Shire\tOrder\tNumber\tUnit\tDestination\n1,5\tMOVE\t15\tMIL\t1,1\n1,5\tMOVE\t15\tMIL\t1,2\n1,4\tMOVE\t10\tMIL\t1,3"
  means:
  - 'SHIRE 1,5: MOVE 15 Militia 1,1'
  - 'SHIRE 1,5: MOVE 15 Militia 1,2'
  - 'SHIRE 1,4: MOVE 10 Militia 1,3'
- voice: status
  position: wizards
  text: |-
    Treasury: 10000 gold, 10000 food, 200 gems
    Research points: 40
    Army: 80 MIL in 1,5, 30 MIL in 1,4

    Orders:
    Research Construct (24 pts, 300 gold, 20 gems)
    Recruit 50 militia in 1,5 (500 gold)

    Left: 9200 gold, 16 points
  means:
  - RESEARCH Construct
  - 'SHIRE 1,5: RECRUIT 50 Militia'
- voice: status
  position: wizards
  text: |-
    == 1,5 (city, 600 peasants) ==
    TRANSFER 30 MIL 23 HERO
    FEED 2
    == 1,4 (400 peasants) ==
    FEED 2
    TAX MEDIUM

    Food bill: 2000/turn
  means:
  - 'SHIRE 1,5: TRANSFER 30 Militia 23 HERO'
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: FEED 2'
  - 'SHIRE 1,4: TAX Medium'
- voice: comments
  position: wizards
  text: |-
    SHIRE 1,5 ; home sweet home
    NAMEHERO 23 Brannoc ; he needed a proper name
    MOVE 23 HERO 1,1 ; have a look around
    BUILD TAV WOD 150 ; priorities
    BUILD TAV STN 50
  means:
  - 'SHIRE 1,5: NAMEHERO 23 "Brannoc"'
  - 'SHIRE 1,5: MOVE 23 HERO 1,1'
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
- voice: comments
  position: wizards
  text: Six gold a gem is better than usual, so sell 100 gems. Not buying any wood, I've got a forest for that. Speaking of which, put 300 peasants on wood in 1,4.
  means:
  - SELL 100 Gems
  - 'SHIRE 1,4: PRODUCE Wood 300'
- voice: plans
  position: wizards
  text: Research spellcraft this turn, Sorcery next turn when I have the points again. Recruit 40 militia in my city. They'll head for 1,3 in a turn or two.
  means:
  - RESEARCH SPELLCRAFT
  - 'SHIRE 1,5: RECRUIT 40 Militia'
- voice: plans
  position: wizards
  text: Turn autocontrol on and send 5 militia from 1,5 to each of 1,1, 1,2 and 1,3. I'll start the blacksmith next turn, and eventually I want barracks.
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 5 Militia 1,1'
  - 'SHIRE 1,5: MOVE 5 Militia 1,2'
  - 'SHIRE 1,5: MOVE 5 Militia 1,3'
- voice: second-thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: RECRUIT 60 Militia'
  - 'SHIRE 1,5: TAX High'
  - RESEARCH Dark
  text: Hmm, high tax will tank my morale. Make it medium. And recruit only 30 militia, not 60.
  means:
  - 'SHIRE 1,5: RECRUIT 30 Militia'
  - 'SHIRE 1,5: TAX Medium'
  - RESEARCH Dark
- voice: second-thoughts
  position: wizards
  draft:
  - RESEARCH Necromancy
  - BUY 400 Wood
  - 'SHIRE 1,4: FEED 2'
  text: Didn't realise necromancy locks me out of druid magic! Research Earth instead, and cancel the wood purchase.
  means:
  - RESEARCH Earth
  - 'SHIRE 1,4: FEED 2'
- voice: second-thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: MOVE 20 Militia 1,1'
  - 'SHIRE 1,5: FEED 2'
  text: forgot one - feed 2 in 1,4 as well. ready now
  means:
  - 'SHIRE 1,5: MOVE 20 Militia 1,1'
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: FEED 2'
  ready: true
- voice: nothing
  position: wizards
  draft:
  - 'SHIRE 1,5: FEED 2'
  text: Does the caravan stick around for next turn or is it gone after this one? Still making up my mind.
  means:
  - 'SHIRE 1,5: FEED 2'
- voice: terse
  position: wizards
  text: |-
    autocontrol yes
    shire 1,5
    move 5 mil 1,1
    move 5 mil 1,2
    feed 2
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 5 Militia 1,1'
  - 'SHIRE 1,5: MOVE 5 Militia 1,2'
  - 'SHIRE 1,5: FEED 2'
- voice: terse
  position: wizards
  text: 'City: recruit 20 spears, tax medium. Research sorcery.'
  means:
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  - 'SHIRE 1,5: TAX Medium'
  - RESEARCH Sorcery
- voice: terse
  position: wizards
  text: sell 50 gems, buy 200 wood, 1,4 produce wood
  means:
  - SELL 50 Gems
  - BUY 200 Wood
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: terse
  position: wizards
  text: 10 mil 1,4 -> 1,3, claim it
  means:
  - 'SHIRE 1,4: MOVE 10 Militia 1,3'
  - 'SHIRE 1,3: CONTROL YES'
- voice: role-played
  position: wizards
  text: |-
    The Archmage steps onto her balcony. "People of my city! War is coming, but none shall go hungry."

    Thirty spearmen are to be recruited in the capital, and the rations there raised to 3.
  means:
  - 'SHIRE 1,5: RECRUIT 30 Spearmen'
  - 'SHIRE 1,5: FEED 3'
- voice: role-played
  position: wizards
  text: Kneel, warrior. Hero 23 shall henceforth be named Brand. Twenty militia of the city join his army, and he marches for 1,2 at dawn.
  means:
  - 'SHIRE 1,5: NAMEHERO 23 "Brand"'
  - 'SHIRE 1,5: TRANSFER 20 Militia 23 HERO'
  - 'SHIRE 1,5: MOVE 23 HERO 1,2'
- voice: role-played
  position: wizards
  text: 'Candles gutter in the tower as Ada bends over forbidden pages: she researches Fire. A raven flies east with a letter, for she offers an alliance to Bo.'
  means:
  - RESEARCH Fire
  - ALLY 2 YES
- voice: role-played
  position: wizards
  text: Let the trumpets sound! I shall hold a tournament with a purse of 1500 gold. Someone must pay for it, of course, so set taxes to high in 1,4. They will forgive me in time.
  means:
  - TOURNAMENT 1500
  - 'SHIRE 1,4: TAX High'
- voice: typed on a phone
  position: wizards
  text: move 10 militia from my city to 1,1 and take control, also feed 2 in the city pls
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,1: CONTROL YES'
  - 'SHIRE 1,5: FEED 2'
- voice: typed on a phone
  position: wizards
  text: |-
    Buy all 400 wood off the caravan and reserch summoning

    Sent from my phone
  means:
  - BUY 400 Wood
  - RESEARCH Summoning
- voice: typed on a phone
  position: wizards
  text: recruit 15 militia in 1,5. medium tax in both 1,5 and 1,4 👍
  means:
  - 'SHIRE 1,5: RECRUIT 15 Militia'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: TAX Medium'
- voice: typed on a phone
  position: wizards
  text: send my hero to 1,4 n sell 100 gems. thats all im ready
  means:
  - 'SHIRE 1,5: MOVE 23 HERO 1,4'
  - SELL 100 Gems
  ready: true
- voice: a mail reply
  position: wizards
  text: |-
    Hi,

    Orders below.

    #WOW ORDERS
    SHIRE 1,5
    BUILD GRA WOD 300
    BUILD GRA STN 200
    SHIRE 1,4
    PRODUCE WOD 200
    #END

    Regards,
    Ada
  means:
  - 'SHIRE 1,5: BUILD Granary Wood 300'
  - 'SHIRE 1,5: BUILD Granary Stone 200'
  - 'SHIRE 1,4: PRODUCE Wood 200'
- voice: a mail reply
  position: wizards
  text: |-
    > A caravan is in your city. It sells 400 wood at 2 and buys 100 gems at 6.

    Sell them 80 gems.

    > You have 40 research points.

    Research Will, please.

    Thanks,
    Ada
  means:
  - SELL 80 Gems
  - RESEARCH Will
- voice: a mail reply
  position: wizards
  text: |-
    Hello Martin,

    Could you move 20 militia from 1,5 to 1,2, and recruit 25 spearmen in 1,5 to replace them? Please turn autocontrol on as well.

    Ada

    On 12 May, Martin wrote:
    > Reports are out, next deadline is the 19th.
  means:
  - 'SHIRE 1,5: MOVE 20 Militia 1,2'
  - 'SHIRE 1,5: RECRUIT 25 Spearmen'
  - AUTOCONTROL YES
- voice: a mail reply
  position: wizards
  text: |-
    Subject: RE: WoW turn report

    Bo and I have talked, so please set me as allied to him. Feed 2 in 1,4 and in 1,5.

    --
    Ada | "Never meddle in the affairs of wizards"
  means:
  - 'SHIRE 1,4: FEED 2'
  - 'SHIRE 1,5: FEED 2'
  - ALLY 2 YES
- voice: a spreadsheet paste
  position: wizards
  text: "Shire\tFeed\tTax\n1,5\t2\tMedium\n1,4\t3\tLow"
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: FEED 3'
  - 'SHIRE 1,4: TAX Low'
- voice: a spreadsheet paste
  position: wizards
  text: "From\tOrder\tNo.\tUnit\tTo\n1,5\tMOVE\t10\tMIL\t1,1\n1,5\tMOVE\t10\tMIL\t1,2\n1,4\tMOVE\t5\tMIL\t1,3"
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - 'SHIRE 1,4: MOVE 5 Militia 1,3'
- voice: a spreadsheet paste
  position: wizards
  text: |-
    | Shire | Job | Peasants |
    |---|---|---|
    | 1,5 | Build Tavern, wood | 150 |
    | 1,5 | Build Tavern, stone | 50 |
    | 1,4 | Produce wood | 300 |
  means:
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
  - 'SHIRE 1,4: PRODUCE Wood 300'
- voice: a spreadsheet paste
  position: wizards
  text: "Action\tAmount\tGoods\tPrice\tGold\nBuy\t300\tWood\t2\t-600\nSell\t100\tGems\t6\t600"
  means:
  - BUY 300 Wood
  - SELL 100 Gems
- voice: with a status block
  position: wizards
  text: |-
    Gold 10000, Food 10000, Wood 900, Stone 900, Iron 400, Gems 200
    Research points: 40

    Orders:
    Recruit 40 spearmen in 1,5
    Research Construct
    Produce wood in 1,4
  means:
  - 'SHIRE 1,5: RECRUIT 40 Spearmen'
  - RESEARCH Construct
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: with a status block
  position: wizards
  text: |-
    SHIRE 1,5 (city, 600 peasants, 80 militia, hero 23)
    MOVE 15 MIL 1,1
    FEED 2

    SHIRE 1,4 (400 peasants, 30 militia)
    TAX M
  means:
  - 'SHIRE 1,5: MOVE 15 Militia 1,1'
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: TAX Medium'
- voice: with a status block
  position: wizards
  text: |-
    Transfer 30 militia to hero 23. Research spellcraft.

    Army after this turn:
    City: 50 militia
    Hero 23: 30 militia
    1,4: 30 militia
  means:
  - 'SHIRE 1,5: TRANSFER 30 Militia 23 HERO'
  - RESEARCH SPELLCRAFT
- voice: with a status block
  position: wizards
  text: |-
    == Empire of Ada ==
    Shires: 2
    Peasants: 1000
    Allies: none

    == This turn ==
    Build a Blacksmith in the city, 200 peasants on wood and 200 on stone.
  means:
  - 'SHIRE 1,5: BUILD Blacksmith Wood 200'
  - 'SHIRE 1,5: BUILD Blacksmith Stone 200'
- voice: with comments
  position: wizards
  text: |-
    SHIRE 1,5
    FEED 3 ; we have food coming out of our ears
    TAX M ; the feeding should cancel the morale hit
    RECRUIT 10 SPE ; just in case
  means:
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: RECRUIT 10 Spearmen'
- voice: with comments
  position: wizards
  text: |-
    Sell 100 gems (6 each is better than the usual price)
    Put 250 peasants on wood in 1,4 (it's rated 4 there, no point buying any)
  means:
  - SELL 100 Gems
  - 'SHIRE 1,4: PRODUCE Wood 250'
- voice: with comments
  position: wizards
  text: My warrior has been idle for too long, so move hero 23 to 1,3. Research Earth - I realise that locks me out of black magic and I'm fine with it.
  means:
  - 'SHIRE 1,5: MOVE 23 HERO 1,3'
  - RESEARCH Earth
- voice: with comments
  position: wizards
  text: Disband 10 militia in 1,4, they're only eating money over there. Feed 2 in 1,4. Still getting the hang of this game!
  means:
  - 'SHIRE 1,4: DISBAND 10 Militia'
  - 'SHIRE 1,4: FEED 2'
- voice: with plans for later turns
  position: wizards
  text: Start a granary in the city with 300 peasants on wood. I'll do the stone next turn and then begin a tavern.
  means:
  - 'SHIRE 1,5: BUILD Granary Wood 300'
- voice: with plans for later turns
  position: wizards
  text: Recruit 50 spearmen at 1,5 and research Dark. In three or four turns I mean to attack Bo at 4,5, so don't tell him.
  means:
  - 'SHIRE 1,5: RECRUIT 50 Spearmen'
  - RESEARCH Dark
- voice: with plans for later turns
  position: wizards
  text: |-
    Now: move 10 militia from 1,5 to 1,2 and claim it.
    Next turn: the same for 1,1 and 1,3.
    Later: tournament, library.
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - 'SHIRE 1,2: CONTROL YES'
- voice: with plans for later turns
  position: wizards
  text: buy 250 wood, it's for a lumber mill I'll build later on. feed 2 in the city for now, will drop it back to 1 when winter comes
  means:
  - BUY 250 Wood
  - 'SHIRE 1,5: FEED 2'
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  - 'SHIRE 1,5: FEED 2'
  text: Make it 35 spearmen instead of 20.
  means:
  - 'SHIRE 1,5: RECRUIT 35 Spearmen'
  - 'SHIRE 1,5: FEED 2'
- voice: second thoughts
  position: wizards
  draft:
  - RESEARCH Sorcery
  - SELL 50 Gems
  text: 'Changed my mind on research: Summoning, not Sorcery.'
  means:
  - RESEARCH Summoning
  - SELL 50 Gems
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - TOURNAMENT 1000
  - 'SHIRE 1,4: TAX Medium'
  text: cancel the tournament, didnt realise it tells everyone where my city is
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,4: TAX Medium'
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: MOVE 20 Militia 1,2'
  - 'SHIRE 1,5: TAX High'
  - BUY 100 Wood
  text: Two fixes. The 20 militia should go to 1,3 rather than 1,2, and city tax should be low.
  means:
  - 'SHIRE 1,5: MOVE 20 Militia 1,3'
  - 'SHIRE 1,5: TAX Low'
  - BUY 100 Wood
- voice: no orders
  position: wizards
  text: How long does the caravan stay? Just this turn?
  means: []
- voice: no orders
  position: wizards
  draft:
  - 'SHIRE 1,5: FEED 2'
  - RESEARCH Sorcery
  text: Thanks, the report came through fine this time.
  means:
  - 'SHIRE 1,5: FEED 2'
  - RESEARCH Sorcery
- voice: no orders
  position: wizards
  text: Still reading the manual, there's a lot of it. Orders tomorrow hopefully.
  means: []
- voice: no orders
  position: wizards
  draft:
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  text: No changes from me. Ready.
  means:
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  ready: true
- voice: terse
  position: wizards
  text: 'autocontrol yes

    shire 1,5

    move 5 mil 1,1

    move 5 mil 1,2

    feed 2'
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 5 Militia 1,1'
  - 'SHIRE 1,5: MOVE 5 Militia 1,2'
  - 'SHIRE 1,5: FEED 2'
- voice: terse
  position: wizards
  text: Research sorcery. Sell 100 gems. 20 spearmen in the city.
  means:
  - RESEARCH Sorcery
  - SELL 100 Gems
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
- voice: terse
  position: wizards
  text: '1,4: tax med, produce wood

    1,5: tax high'
  means:
  - 'SHIRE 1,4: TAX Medium'
  - 'SHIRE 1,4: PRODUCE Wood'
  - 'SHIRE 1,5: TAX High'
- voice: terse
  position: wizards
  text: buy 400 wood, granary until done. ready
  means:
  - BUY 400 Wood
  - 'SHIRE 1,5: FINISH Granary'
  ready: true
- voice: role-played
  position: wizards
  text: The Archmage Ada steps onto her balcony. "Let no child of my city go hungry!" Set the feeding in 1,5 to 3. In return, thirty of its sons shall be recruited as militia.
  means:
  - 'SHIRE 1,5: RECRUIT 30 Militia'
  - 'SHIRE 1,5: FEED 3'
- voice: role-played
  position: wizards
  text: Hear ye! A grand tournament shall be held, with a purse of 1,500 gold. And my faithful warrior, hero 23, shall henceforth be named Brannoc.
  means:
  - TOURNAMENT 1500
  - 'SHIRE 1,5: NAMEHERO 23 "Brannoc"'
- voice: role-played
  position: wizards
  text: Candles gutter in the crypt as Ada begins her research into Necromancy. Her champion need not see this. She sends hero 23 away to 1,3.
  means:
  - RESEARCH Necromancy
  - 'SHIRE 1,5: MOVE 23 HERO 1,3'
- voice: role-played
  position: wizards
  text: '*A raven leaves the tower bearing a silver ring.*

    I offer an alliance to Bo.

    *Boots on the forest road.*

    Ten militia march from 1,4 to 1,1.'
  means:
  - ALLY 2 YES
  - 'SHIRE 1,4: MOVE 10 Militia 1,1'
- voice: phone
  position: wizards
  text: feed 2 in both shires and sell 50 gems to the caravan thanks
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: FEED 2'
  - SELL 50 Gems
- voice: phone
  position: wizards
  text: Move 20 milita from the city to 1,2 and take control of it
  means:
  - 'SHIRE 1,5: MOVE 20 Militia 1,2'
  - 'SHIRE 1,2: CONTROL YES'
- voice: phone
  position: wizards
  text: at work cant do the template. recruit 15 spearman, reserch summoning
  means:
  - 'SHIRE 1,5: RECRUIT 15 Spearmen'
  - RESEARCH Summoning
- voice: phone
  position: wizards
  text: Buy 200 wood pls. Oh and taxes to medium in 1,4 🙂
  means:
  - BUY 200 Wood
  - 'SHIRE 1,4: TAX Medium'
- voice: mail reply
  position: wizards
  text: 'Hi Greg, here''s my turn.


    #WOW ORDERS

    RESEARCH Construct

    SHIRE 1,5

    BUILD GRA WOD 150

    BUILD GRA STN 100

    SHIRE 1,4

    FEED 2

    #END


    Have a good weekend,

    Ada'
  means:
  - RESEARCH Construct
  - 'SHIRE 1,5: BUILD Granary Wood 150'
  - 'SHIRE 1,5: BUILD Granary Stone 100'
  - 'SHIRE 1,4: FEED 2'
- voice: mail reply
  position: wizards
  text: '> A caravan is selling 400 wood at 2 gold.

    I''ll buy 300 wood.

    > It is buying 100 gems at 6 gold.

    Sell them 80 gems.'
  means:
  - BUY 300 Wood
  - SELL 80 Gems
- voice: mail reply
  position: wizards
  text: 'Hello,


    Please transfer 20 militia to hero 23 and raise the tax in my city to medium. Nothing else this time.


    Regards

    Ada


    On 12 May, the GM wrote:

    > Reminder: orders are due Sunday.'
  means:
  - 'SHIRE 1,5: TRANSFER 20 Militia 23 HERO'
  - 'SHIRE 1,5: TAX Medium'
- voice: mail reply
  position: wizards
  text: 'Subject: RE: WoW report


    Got the report, thanks. Could you turn autocontrol on, and move 15 militia from 1,4 to 1,3?


    Sent from my iPhone'
  means:
  - 'SHIRE 1,4: MOVE 15 Militia 1,3'
  - AUTOCONTROL YES
- voice: spreadsheet
  position: wizards
  text: "Shire\tFeed\tTax\tProduce\n1,5\t2\tMedium\tFood\n1,4\t3\tHigh\tWood"
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: PRODUCE Food'
  - 'SHIRE 1,4: FEED 3'
  - 'SHIRE 1,4: TAX High'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: spreadsheet
  position: wizards
  text: "From\tNumber\tUnit\tTo\n1,5\t10\tMIL\t1,1\n1,5\t10\tMIL\t1,2\n1,4\t5\tMIL\t1,3"
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - 'SHIRE 1,4: MOVE 5 Militia 1,3'
- voice: spreadsheet
  position: wizards
  text: "Order\tQty\tItem\tGold\nBUY\t250\tWood\t-500\nSELL\t100\tGems\t600\nRECRUIT\t25\tSpearmen\t-250\nNet\t\t\t-150"
  means:
  - BUY 250 Wood
  - SELL 100 Gems
  - 'SHIRE 1,5: RECRUIT 25 Spearmen'
- voice: spreadsheet
  position: wizards
  text: '| Shire | Order |

    | --- | --- |

    | 1,5 | BUILD Tavern WOD 150 |

    | 1,5 | BUILD Tavern STN 50 |

    | 1,4 | PRODUCE FOD 200 |'
  means:
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
  - 'SHIRE 1,4: PRODUCE Food 200'
- voice: status block
  position: wizards
  text: 'Gold 10000 / Food 10000 / Wood 900 / Stone 900 / Iron 400 / Gems 200

    Research points: 40


    Orders:

    Research Will

    Recruit 40 militia in 1,5'
  means:
  - RESEARCH Will
  - 'SHIRE 1,5: RECRUIT 40 Militia'
- voice: status block
  position: wizards
  text: 'SHIRE 1,5 (city, 600 peasants, 80 MIL, hero 23)

    MOVE 10 MIL 1,3

    FEED 2


    SHIRE 1,4 (400 peasants, 30 MIL)

    PRODUCE WOD'
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,3'
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: status block
  position: wizards
  text: 'Build a blacksmith in the city until it''s done.

    Sell 60 gems.


    --- Empire of Ada ---

    Shires: 2

    Peasants: 1000

    Army: 110 militia, 1 warrior

    Allies: none'
  means:
  - 'SHIRE 1,5: FINISH Blacksmith'
  - SELL 60 Gems
- voice: status block
  position: wizards
  text: '**Treasury:** 10,000 gold

    **Spellcraft:** 8

    **This turn:** tournament for 1000 gold; research spellcraft

    **Expected treasury:** 8,800 before tax'
  means:
  - TOURNAMENT 1000
  - RESEARCH SPELLCRAFT
- voice: comments
  position: wizards
  text: 'SHIRE 1,5

    FEED 3 ; we have food coming out of our ears

    TAX H ; so they can pay for it

    SHIRE 1,4

    DISBAND 10 MIL ; 30 is overkill'
  means:
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,5: TAX High'
  - 'SHIRE 1,4: DISBAND 10 Militia'
- voice: comments
  position: wizards
  text: Buy all 400 wood from the caravan (2 gold is a fair price). Recruit 50 spearmen, because militia are useless on defence.
  means:
  - BUY 400 Wood
  - 'SHIRE 1,5: RECRUIT 50 Spearmen'
- voice: comments
  position: wizards
  text: 'Research Fire - I know this locks me out of black magic, that''s fine

    Hero 23 to 1,1 - just having a look around'
  means:
  - RESEARCH Fire
  - 'SHIRE 1,5: MOVE 23 HERO 1,1'
- voice: comments
  position: wizards
  text: Bo seems trustworthy, famous last words. Ally with Bo. In 1,4 put 250 peasants on wood, it's the best rating I've got.
  means:
  - ALLY 2 YES
  - 'SHIRE 1,4: PRODUCE Wood 250'
- voice: later plans
  position: wizards
  text: Buy 100 wood and keep building a lumber mill in 1,5 until finished. Archery range comes after that, and archers in about three turns.
  means:
  - 'SHIRE 1,5: FINISH "Lumber Mill"'
  - BUY 100 Wood
- voice: later plans
  position: wizards
  text: 'This turn:

    transfer 30 militia to hero 23

    recruit 30 militia


    Next turn:

    move hero 23 to 1,2

    tax high'
  means:
  - 'SHIRE 1,5: TRANSFER 30 Militia 23 HERO'
  - 'SHIRE 1,5: RECRUIT 30 Militia'
- voice: later plans
  position: wizards
  text: Research Dark and feed 2 in 1,4. I'll drop it back to feed 1 when winter comes.
  means:
  - RESEARCH Dark
  - 'SHIRE 1,4: FEED 2'
- voice: later plans
  position: wizards
  text: Autocontrol on. 25 militia from 1,5 to 1,2. Long term they're heading for Bo's border but I'll give that order when I've seen the exits.
  means:
  - 'SHIRE 1,5: MOVE 25 Militia 1,2'
  - AUTOCONTROL YES
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  - RESEARCH Sorcery
  text: Make it 35 spearmen, not 20.
  means:
  - 'SHIRE 1,5: RECRUIT 35 Spearmen'
  - RESEARCH Sorcery
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: FEED 2'
  - TOURNAMENT 2000
  text: On reflection cancel the tournament, I don't want everyone knowing where I live.
  means:
  - 'SHIRE 1,5: FEED 2'
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,4: TAX Medium'
  text: those 10 militia should go to 1,3 instead of 1,1 sorry
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,3'
  - 'SHIRE 1,4: TAX Medium'
- voice: second thoughts
  position: wizards
  draft:
  - RESEARCH Sorcery
  - SELL 100 Gems
  text: Change my research from Sorcery to Summoning. And add feed 2 for 1,4.
  means:
  - RESEARCH Summoning
  - SELL 100 Gems
  - 'SHIRE 1,4: FEED 2'
- voice: no orders
  position: wizards
  text: How much wood does a granary need again? The report didn't come through on my end.
  means: []
- voice: no orders
  position: wizards
  draft:
  - 'SHIRE 1,5: FEED 2'
  - BUY 100 Wood
  text: Thanks for sorting that out. Still mulling over the rest, might write again tomorrow.
  means:
  - 'SHIRE 1,5: FEED 2'
  - BUY 100 Wood
- voice: terse
  position: wizards
  text: 1,4 - 150 on food, rest on wood
  means:
  - 'SHIRE 1,4: PRODUCE Food 150'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: phone
  position: wizards
  text: tax medium everywhere and thats me done for this turn
  means:
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: TAX Medium'
  ready: true
- voice: terse
  position: wizards
  text: |-
    autocontrol yes
    1,5: feed 2, tax medium, recruit 20 spe
    1,4: produce wood
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: terse
  position: wizards
  text: Sell 100 gems. Buy 400 wood. Research Sorcery.
  means:
  - SELL 100 Gems
  - BUY 400 Wood
  - RESEARCH Sorcery
- voice: terse
  position: wizards
  text: |-
    #WOW ORDERS
    SHIRE 1,5
    MOVE 10 MIL 1,1
    MOVE 10 MIL 1,2
    BUILD GRA WOD 300
    BUILD GRA STN 200
    #END
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - 'SHIRE 1,5: BUILD Granary Wood 300'
  - 'SHIRE 1,5: BUILD Granary Stone 200'
- voice: terse
  position: wizards
  text: hero 23 to 1,4. 30 new militia in the city. done
  means:
  - 'SHIRE 1,5: MOVE 23 HERO 1,4'
  - 'SHIRE 1,5: RECRUIT 30 Militia'
  ready: true
- voice: roleplay
  position: wizards
  text: The Archmage Ada looks down on her thirsty people and is moved. Let a tavern be built in the city! And let the peasants of 1,4 be fed double rations, for they have been loyal.
  means:
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
  - 'SHIRE 1,4: FEED 2'
- voice: roleplay
  position: wizards
  text: '"Kneel, warrior." The blade touches each shoulder. Hero 23 shall henceforth be named Brandt. Twenty militia of the city are placed under his command.'
  means:
  - 'SHIRE 1,5: NAMEHERO 23 "Brandt"'
  - 'SHIRE 1,5: TRANSFER 20 Militia 23 HERO'
- voice: roleplay
  position: wizards
  text: |-
    *The caravan master bows low, eyeing the jewel casket.*
    We sell him 60 gems.
    *That night, green light burns in the tower window.*
    I research Necromancy.
  means:
  - SELL 60 Gems
  - RESEARCH Necromancy
- voice: roleplay
  position: wizards
  text: 'By decree of the Tower: taxes in the capital are raised to high. Forty spearmen shall be recruited there. Ten militia will march from the capital to 1,3 and claim it in my name. Grumbling is forbidden.'
  means:
  - 'SHIRE 1,5: TAX High'
  - 'SHIRE 1,5: RECRUIT 40 Spearmen'
  - 'SHIRE 1,5: MOVE 10 Militia 1,3'
  - 'SHIRE 1,3: CONTROL YES'
- voice: phone
  position: wizards
  text: hiya can u recruit 25 militia in my city and feed 2 in both shires
  means:
  - 'SHIRE 1,5: RECRUIT 25 Militia'
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: FEED 2'
- voice: phone
  position: wizards
  text: Buy 200 wood off the caravan. Reserch fire. Move 5 milita from 1,4 to 1,1
  means:
  - BUY 200 Wood
  - RESEARCH Fire
  - 'SHIRE 1,4: MOVE 5 Militia 1,1'
- voice: phone
  position: wizards
  text: turn on autocontrol pls, then 10 mil from 1,5 to 1,2 and another 10 to 1,3 👍
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - 'SHIRE 1,5: MOVE 10 Militia 1,3'
- voice: phone
  position: wizards
  text: no laptop this wk. just put 200 peasants on wood in 1,4 and medium tax there
  means:
  - 'SHIRE 1,4: PRODUCE Wood 200'
  - 'SHIRE 1,4: TAX Medium'
- voice: mail
  position: wizards
  text: |-
    Hi Tom,

    Orders below.

    SHIRE 1,5
    RECRUIT 15 SPE
    FEED 3
    SHIRE 1,4
    PRODUCE WOD 150

    Thanks for running this,
    Ada

    > Your turn report is attached. Deadline is Sunday.
  means:
  - 'SHIRE 1,5: RECRUIT 15 Spearmen'
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,4: PRODUCE Wood 150'
- voice: mail
  position: wizards
  text: |-
    > A caravan is in your city, selling 400 wood at 2 and buying 100 gems at 6.

    I'll buy 300 wood and sell 50 gems.

    > You have 40 research points.

    Research Summoning, please.
  means:
  - BUY 300 Wood
  - SELL 50 Gems
  - RESEARCH Summoning
- voice: mail
  position: wizards
  text: |-
    Subject: Re: WoW turn

    Tom, I've agreed terms with Bo, so please declare Bo my ally. Also bring 20 of the militia in 1,4 back to the city.

    Sent from my iPhone
  means:
  - ALLY 2 YES
  - 'SHIRE 1,4: MOVE 20 Militia 1,5'
- voice: mail
  position: wizards
  text: |-
    Apologies, this sat in my outbox. I'd like to build a blacksmith in 1,5 (200 peasants on wood, 200 on stone) and set the tax there to medium.

    Regards
    Ada

    On 12 May, GM wrote:
    > Example: MOVE 40 MIL 4,2 4,3
    > No orders received from you yet.
  means:
  - 'SHIRE 1,5: BUILD Blacksmith Wood 200'
  - 'SHIRE 1,5: BUILD Blacksmith Stone 200'
  - 'SHIRE 1,5: TAX Medium'
- voice: spreadsheet
  position: wizards
  text: "Shire\tFeed\tTax\tProduce\n1,5\t2\tMedium\tFood\n1,4\t2\tHigh\tWood"
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: PRODUCE Food'
  - 'SHIRE 1,4: FEED 2'
  - 'SHIRE 1,4: TAX High'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: spreadsheet
  position: wizards
  text: "From\tQty\tUnit\tTo\n1,5\t8\tMIL\t1,1\n1,5\t8\tMIL\t1,2\n1,4\t8\tMIL\t1,3"
  means:
  - 'SHIRE 1,5: MOVE 8 Militia 1,1'
  - 'SHIRE 1,5: MOVE 8 Militia 1,2'
  - 'SHIRE 1,4: MOVE 8 Militia 1,3'
- voice: spreadsheet
  position: wizards
  text: |-
    | Where | Order | Gold |
    |---|---|---|
    | City | Buy 400 wood | -800 |
    | City | Sell 100 gems | +600 |
    | 1,5 | Recruit 50 militia | -500 |
    | | Net | -700 |
  means:
  - BUY 400 Wood
  - SELL 100 Gems
  - 'SHIRE 1,5: RECRUIT 50 Militia'
- voice: spreadsheet
  position: wizards
  text: |-
    "1,5",BUILD,Well,Wood,200
    "1,5",BUILD,Well,Stone,200
    "1,4",FEED,3,,
  means:
  - 'SHIRE 1,5: BUILD Well Wood 200'
  - 'SHIRE 1,5: BUILD Well Stone 200'
  - 'SHIRE 1,4: FEED 3'
- voice: status
  position: wizards
  text: |-
    Wizard Ada
    Gold 10000 / Food 10000 / Gems 200 / Wood 900 / Stone 900 / Iron 400
    RP: 40

    Orders
    Research Construct
    Recruit 30 spearmen in 1,5
  means:
  - RESEARCH Construct
  - 'SHIRE 1,5: RECRUIT 30 Spearmen'
- voice: status
  position: wizards
  text: |-
    SHIRE 1,5 (city, 600 peasants, 80 militia, hero 23)
      tax medium
      move 15 militia to 1,2
    SHIRE 1,4 (400 peasants, 30 militia)
      produce wood
  means:
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: MOVE 15 Militia 1,2'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: status
  position: wizards
  text: |-
    Sell 80 gems and hold a tournament with a 1500 gold purse.

    Treasury now: 10,000
    Expected after: 8,980
    Army: 110 militia, 1 warrior
  means:
  - SELL 80 Gems
  - TOURNAMENT 1500
- voice: status
  position: wizards
  text: |-
    Empire: 2 shires, 1000 peasants
    Magic: none yet
    Diplomacy: neutral to Bo
    Research this turn: Will
    Recruitment: 20 militia at 1,5
    Movement: hero 23 from 1,5 to 1,4
  means:
  - RESEARCH Will
  - 'SHIRE 1,5: RECRUIT 20 Militia'
  - 'SHIRE 1,5: MOVE 23 HERO 1,4'
- voice: comments
  position: wizards
  text: |-
    SHIRE 1,5
    FEED 3 ; we're swimming in food
    TAX H ; and they can pay for it
    RECRUIT 60 SPE ; Bo worries me
  means:
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,5: TAX High'
  - 'SHIRE 1,5: RECRUIT 60 Spearmen'
- voice: comments
  position: wizards
  text: Wood at 2 isn't a bargain but I'll need it, so buy 250. I'm not selling any gems, those are for magic. Speaking of which, research Dark.
  means:
  - BUY 250 Wood
  - RESEARCH Dark
- voice: comments
  position: wizards
  text: |-
    Move 20 militia from 1,4 to 1,3 (ten is plenty to hold the woods)
    Take control of 1,3 (assuming I've read the rules right, I can do that on arrival)
  means:
  - 'SHIRE 1,4: MOVE 20 Militia 1,3'
  - 'SHIRE 1,3: CONTROL YES'
- voice: comments
  position: wizards
  text: Those rats last game traumatised me. Build a granary in the city, and keep at it until it's done. Also no tax in 1,4, they look miserable.
  means:
  - 'SHIRE 1,5: FINISH Granary'
  - 'SHIRE 1,4: TAX None'
- voice: plans
  position: wizards
  text: Build a tavern in 1,5 this turn so that I can recruit scouts next turn. They'll go and look for Bo.
  means:
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
- voice: plans
  position: wizards
  text: |-
    Now: transfer 40 militia to hero 23, recruit 40 militia to replace them.
    Later: he goes exploring, probably via 1,2.
  means:
  - 'SHIRE 1,5: TRANSFER 40 Militia 23 HERO'
  - 'SHIRE 1,5: RECRUIT 40 Militia'
- voice: plans
  position: wizards
  text: I'm stockpiling for a lumber mill in a turn or two. Buy all 400 wood and have 1,4 produce wood. Will switch them back to food before winter.
  means:
  - BUY 400 Wood
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: plans
  position: wizards
  text: Research Earth. Level 2 will have to wait until I have 70 points. Feed 2 everywhere; once morale is up I'll raise taxes.
  means:
  - RESEARCH Earth
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: FEED 2'
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  - 'SHIRE 1,5: FEED 2'
  text: Make it 35 spearmen rather than 20.
  means:
  - 'SHIRE 1,5: RECRUIT 35 Spearmen'
  - 'SHIRE 1,5: FEED 2'
- voice: second thoughts
  position: wizards
  draft:
  - SELL 100 Gems
  - BUY 200 Wood
  - RESEARCH Sorcery
  text: Don't sell the gems after all, I need them. Everything else is fine.
  means:
  - BUY 200 Wood
  - RESEARCH Sorcery
- voice: second thoughts
  position: wizards
  draft:
  - RESEARCH Fire
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  text: changed my mind, research water instead of fire. also tax medium in 1,4
  means:
  - RESEARCH Water
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,4: TAX Medium'
- voice: second thoughts
  position: wizards
  draft:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,4: PRODUCE Wood'
  text: The 10 militia I sent to 1,1 should go to 1,2, sorry.
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: TAX High'
  - BUY 100 Wood
  - 'SHIRE 1,5: MOVE 23 HERO 1,4'
  text: 'Scrap all of that. Only order this turn: recruit 100 militia in 1,5.'
  means:
  - 'SHIRE 1,5: RECRUIT 100 Militia'
- voice: no orders
  position: wizards
  text: How long does the caravan stay? And can I build in 1,4 or only in the city?
  means: []
- voice: no orders
  position: wizards
  text: Got the report, thanks. Lots to digest, I'll write properly tomorrow.
  means: []
- voice: phone
  position: wizards
  text: Sell 40 gems n send my warrior over to 1,4
  means:
  - SELL 40 Gems
  - 'SHIRE 1,5: MOVE 23 HERO 1,4'
- voice: terse
  position: wizards
  text: |-
    1,5: feed 2, tax med, recruit 20 spe
    1,4: produce wood
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: terse
  position: wizards
  text: buy 400 wood. sell 100 gems. research sorcery. ready
  means:
  - BUY 400 Wood
  - SELL 100 Gems
  - RESEARCH Sorcery
  ready: true
- voice: terse
  position: wizards
  text: |-
    autocontrol on
    5 mil 1,5 > 1,1
    5 mil 1,5 > 1,2
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 5 Militia 1,1'
  - 'SHIRE 1,5: MOVE 5 Militia 1,2'
- voice: terse
  position: wizards
  text: Granary in city until done. Feed 3 both shires.
  means:
  - 'SHIRE 1,5: FINISH Granary'
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,4: FEED 3'
- voice: terse
  position: wizards
  text: ally Bo, tournament 1500
  means:
  - ALLY 2 YES
  - TOURNAMENT 1500
- voice: roleplay
  position: wizards
  text: The Archmage Ada surveys her fields and is moved to generosity. Let the peasants of my city be fed three rations each, and let no tax at all be taken in 1,4. I myself withdraw to the tower to study
    Summoning.
  means:
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,4: TAX None'
  - RESEARCH Summoning
- voice: roleplay
  position: wizards
  text: Trumpets at dawn! Twenty militia march out of the city gates for 1,2. In the square, the sergeants enlist thirty spearmen.
  means:
  - 'SHIRE 1,5: MOVE 20 Militia 1,2'
  - 'SHIRE 1,5: RECRUIT 30 Spearmen'
- voice: roleplay
  position: wizards
  text: |-
    "Your timber is damp, merchant, but I shall have it." Ada buys 300 wood from the caravan, and sells him 50 gems with a sigh.

    OOC: ready
  means:
  - BUY 300 Wood
  - SELL 50 Gems
  ready: true
- voice: roleplay
  position: wizards
  text: Kneel, warrior. Hero 23 shall henceforth be named Brannoc. And let a tournament be cried throughout the land, with a purse of 2000 gold!
  means:
  - 'SHIRE 1,5: NAMEHERO 23 "Brannoc"'
  - TOURNAMENT 2000
- voice: roleplay
  position: wizards
  text: |-
    *unrolls the plans across the table*
    We shall build a Blacksmith in the city, and keep at it until it is finished. The woodsmen of 1,4 are all to cut wood. Send word to Bo that I offer an alliance.
  means:
  - 'SHIRE 1,5: FINISH Blacksmith'
  - 'SHIRE 1,4: PRODUCE Wood'
  - ALLY 2 YES
- voice: phone
  position: wizards
  text: hi can u recruit 40 militia in my city and set tax to high there
  means:
  - 'SHIRE 1,5: RECRUIT 40 Militia'
  - 'SHIRE 1,5: TAX High'
- voice: phone
  position: wizards
  text: feed 2 everywhere n reserch fire. thats it im done
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: FEED 2'
  - RESEARCH Fire
  ready: true
- voice: phone
  position: wizards
  text: Move 10 militia from 1,4 to 1,3 and turn auto control on pls
  means:
  - 'SHIRE 1,4: MOVE 10 Militia 1,3'
  - AUTOCONTROL YES
- voice: phone
  position: wizards
  text: buy all the wood the caravan has 🪵 and sell them 60 gems
  means:
  - BUY 400 Wood
  - SELL 60 Gems
- voice: phone
  position: wizards
  text: |-
    send hero 23 over to 1,1
    also 200 ppl on wood in 1,4
  means:
  - 'SHIRE 1,5: MOVE 23 HERO 1,1'
  - 'SHIRE 1,4: PRODUCE Wood 200'
- voice: mail
  position: wizards
  text: |-
    Hi David,

    My orders for turn 1:

    #WOW ORDERS
    RESEARCH Construct
    SHIRE 1,5
    FEED 2
    BUILD Granary WOD 300
    BUILD Granary STN 200
    SHIRE 1,4
    MOVE 5 MIL 1,1
    #END

    Thanks,
    Ada
  means:
  - RESEARCH Construct
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: BUILD Granary Wood 300'
  - 'SHIRE 1,5: BUILD Granary Stone 200'
  - 'SHIRE 1,4: MOVE 5 Militia 1,1'
- voice: mail
  position: wizards
  text: |-
    Dear GM,

    In the city, please recruit 25 spearmen and raise the tax to medium. In 1,4, I would like the peasants to produce wood. I'll also take 200 wood from the caravan.

    That completes my turn; I'm ready.

    Yours,
    Ada
  means:
  - 'SHIRE 1,5: RECRUIT 25 Spearmen'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: PRODUCE Wood'
  - BUY 200 Wood
  ready: true
- voice: mail
  position: wizards
  text: |-
    Hello,

    Bo and I have been talking, so please put me down as his ally. I'd like to research Will this turn. Could you also include the hero summary in my reports from now on?

    Thanks a lot,
    Ada
  means:
  - ALLY 2 YES
  - RESEARCH Will
  - HEROSUMMARY YES
- voice: mail
  position: wizards
  text: |-
    Subject: WoW turn 1 (Ada)

    Sorry these are late. Please transfer 20 militia in the city to hero 23's army, and then move him to 1,3. Autocontrol should be on.

    Ada
    Sent from Outlook for Android
  means:
  - 'SHIRE 1,5: TRANSFER 20 Militia 23 HERO'
  - 'SHIRE 1,5: MOVE 23 HERO 1,3'
  - AUTOCONTROL YES
- voice: mail
  position: wizards
  text: |-
    Good evening,

    Just two things this time. First, start a tavern in the city, with 150 peasants on the wood and 50 on the stone. Second, bring 10 militia back from 1,4 to the city.

    All the best,
    Ada
  means:
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
  - 'SHIRE 1,4: MOVE 10 Militia 1,5'
- voice: spreadsheet
  position: wizards
  text: "Shire\tFeed\tTax\tProduce\n1,5\t2\tMedium\tFood\n1,4\t3\tNone\tWood"
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: PRODUCE Food'
  - 'SHIRE 1,4: FEED 3'
  - 'SHIRE 1,4: TAX None'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: spreadsheet
  position: wizards
  text: |-
    | From | Units | To |
    |---|---|---|
    | 1,5 | 10 MIL | 1,1 |
    | 1,5 | 10 MIL | 1,2 |
    | 1,4 | 8 MIL | 1,3 |
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - 'SHIRE 1,4: MOVE 8 Militia 1,3'
- voice: spreadsheet
  position: wizards
  text: |-
    Action,Qty,Item,Price,Total
    Buy,250,Wood,2,500
    Sell,80,Gems,6,480
  means:
  - BUY 250 Wood
  - SELL 80 Gems
- voice: spreadsheet
  position: wizards
  text: |-
    Research: Earth
    Recruit (1,5): 15 Militia, 15 Spearmen
    Caravan: buy 100 wood
    Moves: none
    Status: READY
  means:
  - RESEARCH Earth
  - 'SHIRE 1,5: RECRUIT 15 Militia'
  - 'SHIRE 1,5: RECRUIT 15 Spearmen'
  - BUY 100 Wood
  ready: true
- voice: spreadsheet
  position: wizards
  text: |-
    Shire | Order | Building | Material | Peasants
    1,5 | Build | Market Place | Wood | 200
    1,5 | Build | Market Place | Stone | 200
  means:
  - 'SHIRE 1,5: BUILD "Market Place" Wood 200'
  - 'SHIRE 1,5: BUILD "Market Place" Stone 200'
- voice: status
  position: wizards
  text: |-
    Treasury: 10,000 gold, 10,000 food, 200 gems. 40 research points.

    City 1,5 (600 peasants, 80 militia)
    feed 3
    recruit 50 spearmen

    Shire 1,4 (400 peasants, 30 militia)
    feed 2
  means:
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,5: RECRUIT 50 Spearmen'
  - 'SHIRE 1,4: FEED 2'
- voice: status
  position: wizards
  text: I've got 40 points and Sorcery costs 30, so research Sorcery. The caravan pays 6 a gem and I have 200; sell 100.
  means:
  - RESEARCH Sorcery
  - SELL 100 Gems
- voice: status
  position: wizards
  text: There are 80 militia in the city. Move 15 of them to 1,1 and 15 to 1,2, leaving 50 with the hero. Autocontrol yes. Ready.
  means:
  - 'SHIRE 1,5: MOVE 15 Militia 1,1'
  - 'SHIRE 1,5: MOVE 15 Militia 1,2'
  - AUTOCONTROL YES
  ready: true
- voice: status
  position: wizards
  text: |-
    Morale is 2.2 in both shires and tax is currently low. Wood stock 900, stone 900.
    Set feed to 4 in the city and tax to medium in the city.
    Buy 400 wood (brings me to 1300).
  means:
  - 'SHIRE 1,5: FEED 4'
  - 'SHIRE 1,5: TAX Medium'
  - BUY 400 Wood
- voice: status
  position: wizards
  text: |-
    SHIRE 1,4 ; food 3, wood 4, 400 peasants
    PRODUCE FOD 150 ; = 450 food
    PRODUCE WOD ; the other 250 make 1000
    SHIRE 1,5 ; CA1, TOW
    FINISH Well
  means:
  - 'SHIRE 1,4: PRODUCE Food 150'
  - 'SHIRE 1,4: PRODUCE Wood'
  - 'SHIRE 1,5: FINISH Well'
- voice: comments
  position: wizards
  text: Build a blacksmith in the city until it's done. That opens up barracks, which I'll start next turn or the one after. Research Summoning, because who doesn't want pets.
  means:
  - 'SHIRE 1,5: FINISH Blacksmith'
  - RESEARCH Summoning
- voice: comments
  position: wizards
  text: Recruit 60 militia in 1,5 (just in case Bo gets ideas). Feed 2 in 1,5 (we're drowning in food). Will send scouts east later on.
  means:
  - 'SHIRE 1,5: RECRUIT 60 Militia'
  - 'SHIRE 1,5: FEED 2'
- voice: comments
  position: wizards
  text: I'm not selling any gems, I need them for spells. Buy 150 wood though. Hold a tournament for 1000 gold - yes, I know it gives away where I live. Ready.
  means:
  - BUY 150 Wood
  - TOURNAMENT 1000
  ready: true
- voice: comments
  position: wizards
  text: 'Plan is to own the whole region by turn 3. Step one: move 6 militia from 1,4 to 1,1, and switch autocontrol on. 1,2 and 1,3 can wait.'
  means:
  - 'SHIRE 1,4: MOVE 6 Militia 1,1'
  - AUTOCONTROL YES
- voice: comments
  position: wizards
  text: Tax high in 1,4. They'll hate it, and I'll probably put it back to low in summer. Research spellcraft. By the way, how often do caravans come?
  means:
  - 'SHIRE 1,4: TAX High'
  - RESEARCH SPELLCRAFT
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
  - 'SHIRE 1,5: FEED 2'
  text: Make that 35 spearmen rather than 20.
  means:
  - 'SHIRE 1,5: RECRUIT 35 Spearmen'
  - 'SHIRE 1,5: FEED 2'
- voice: second thoughts
  position: wizards
  draft:
  - RESEARCH Sorcery
  - SELL 100 Gems
  - BUY 200 Wood
  text: changed my mind, research Necromancy instead of Sorcery, and don't sell the gems
  means:
  - RESEARCH Necromancy
  - BUY 200 Wood
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - AUTOCONTROL YES
  - 'SHIRE 1,4: PRODUCE Wood'
  text: The 10 militia going to 1,1 should go to 1,2 instead. Everything else is fine, ready.
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  - AUTOCONTROL YES
  - 'SHIRE 1,4: PRODUCE Wood'
  ready: true
- voice: second thoughts
  position: wizards
  draft:
  - TOURNAMENT 1000
  - 'SHIRE 1,4: FEED 2'
  text: Please cancel the tournament, I hadn't realised it tells everyone where my city is. Use the money to recruit 50 militia there.
  means:
  - 'SHIRE 1,4: FEED 2'
  - 'SHIRE 1,5: RECRUIT 50 Militia'
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: TAX High'
  - BUY 400 Wood
  - 'SHIRE 1,5: FINISH Granary'
  text: Hmm, high tax in the city is too harsh. Go with medium. And only buy 100 wood.
  means:
  - 'SHIRE 1,5: TAX Medium'
  - BUY 100 Wood
  - 'SHIRE 1,5: FINISH Granary'
- voice: terse
  position: wizards
  text: |-
    1,5: recruit 40 spe, feed 2, tax med
    1,4: produce wood
  means:
  - 'SHIRE 1,5: RECRUIT 40 Spearmen'
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: terse
  position: wizards
  text: sell 100 gems, buy 400 wood, research sorcery
  means:
  - SELL 100 Gems
  - BUY 400 Wood
  - RESEARCH Sorcery
- voice: terse
  position: wizards
  text: |-
    autocontrol on
    10 mil 1,5 > 1,1
    10 mil 1,5 > 1,2
    done
  means:
  - AUTOCONTROL YES
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,5: MOVE 10 Militia 1,2'
  ready: true
- voice: terse
  position: wizards
  text: Tavern in city. Tourney 1500g.
  means:
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
  - TOURNAMENT 1500
- voice: terse
  position: wizards
  text: feed 3 both shires; ally Bo
  means:
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,4: FEED 3'
  - ALLY 2 YES
- voice: roleplay
  position: wizards
  text: The Archmage Ada descends from her spire and looks upon her hungry people. "No more," she says. Rations in the capital are raised to 3, and work begins on a Granary.
  means:
  - 'SHIRE 1,5: FEED 3'
  - 'SHIRE 1,5: BUILD Granary Wood 300'
  - 'SHIRE 1,5: BUILD Granary Stone 200'
- voice: roleplay
  position: wizards
  text: Kneel, warrior. From this day hero 23 shall be known as Brannoc. Twenty militia of the city are placed under his command.
  means:
  - 'SHIRE 1,5: NAMEHERO 23 "Brannoc"'
  - 'SHIRE 1,5: TRANSFER 20 Militia 23 HERO'
- voice: roleplay
  position: wizards
  text: '*The caravan master bows low, eyes glittering.* Very well, merchant. I will sell you 60 gems and buy 250 of your wood. Now leave me, for tonight I begin my research into Necromancy.'
  means:
  - SELL 60 Gems
  - BUY 250 Wood
  - RESEARCH Necromancy
- voice: roleplay
  position: wizards
  text: Sound the horns! Let a tournament be held with a purse of 2,000 gold, and let 50 spearmen be recruited in the city to line the lists.
  means:
  - TOURNAMENT 2000
  - 'SHIRE 1,5: RECRUIT 50 Spearmen'
- voice: roleplay
  position: wizards
  text: At first light fifteen militia march out of 1,4 for 1,3, and claim it in the name of their queen. The woodcutters watch them go in silence.
  means:
  - 'SHIRE 1,4: MOVE 15 Militia 1,3'
  - 'SHIRE 1,3: CONTROL YES'
- voice: phone
  position: wizards
  text: can you recruit 30 militia in my city and set tax to high there
  means:
  - 'SHIRE 1,5: RECRUIT 30 Militia'
  - 'SHIRE 1,5: TAX High'
- voice: phone
  position: wizards
  text: move the hero to 1,4 and reserch fire thanks
  means:
  - 'SHIRE 1,5: MOVE 23 HERO 1,4'
  - RESEARCH Fire
- voice: phone
  position: wizards
  text: buy all the wood the caravan has, feed 2 everywhere. ready 👍
  means:
  - BUY 400 Wood
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: FEED 2'
  ready: true
- voice: phone
  position: wizards
  text: Put 200 peasants on wood in 1,4 rest on food
  means:
  - 'SHIRE 1,4: PRODUCE Wood 200'
  - 'SHIRE 1,4: PRODUCE Food'
- voice: phone
  position: wizards
  text: |-
    lemme get a blacksmith going in the capital
    and send 5 militia from there to 1,2
  means:
  - 'SHIRE 1,5: BUILD Blacksmith Wood 200'
  - 'SHIRE 1,5: BUILD Blacksmith Stone 200'
  - 'SHIRE 1,5: MOVE 5 Militia 1,2'
- voice: mail
  position: wizards
  text: |-
    Hi David,

    Orders below.

    #WOW ORDERS
    AUTOCONTROL YES
    RESEARCH Summoning
    SHIRE 1,5
    RECRUIT 25 SPE
    MOVE 10 MIL 1,1
    SHIRE 1,4
    FEED 2
    #END

    All the best,
    Ada
  means:
  - AUTOCONTROL YES
  - RESEARCH Summoning
  - 'SHIRE 1,5: RECRUIT 25 Spearmen'
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,4: FEED 2'
- voice: mail
  position: wizards
  text: |-
    Dear GM,

    In my city, please build a Market Place and set the tax to medium. In 1,4, I'd like the peasants to produce wood. Finally, I wish to offer an alliance to Bo.

    Sincerely,
    Ada
  means:
  - 'SHIRE 1,5: BUILD "Market Place" Wood 200'
  - 'SHIRE 1,5: BUILD "Market Place" Stone 200'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: PRODUCE Wood'
  - ALLY 2 YES
- voice: mail
  position: wizards
  text: |-
    Subject: WoW turn 1

    Hello! I'll take the caravan up on its offer and sell 100 gems. Spend my research on a point of spellcraft. Nothing else from me, so I'm ready whenever the others are.

    Ada
  means:
  - SELL 100 Gems
  - RESEARCH SPELLCRAFT
  ready: true
- voice: mail
  position: wizards
  text: |-
    Hi there,

    First time playing so bear with me. I want to send 8 militia from the city to each of 1,1, 1,2 and 1,3. Please switch autocontrol on so that they claim the land.

    Thanks for your patience!
    Ada
  means:
  - 'SHIRE 1,5: MOVE 8 Militia 1,1'
  - 'SHIRE 1,5: MOVE 8 Militia 1,2'
  - 'SHIRE 1,5: MOVE 8 Militia 1,3'
  - AUTOCONTROL YES
- voice: mail
  position: wizards
  text: |-
    Chris,

    Two things this turn. First, transfer 40 militia to my warrior and march him to 1,3. Second, recruit 40 new militia in 1,5 to replace them.

    Cheers,
    Ada
  means:
  - 'SHIRE 1,5: TRANSFER 40 Militia 23 HERO'
  - 'SHIRE 1,5: MOVE 23 HERO 1,3'
  - 'SHIRE 1,5: RECRUIT 40 Militia'
- voice: spreadsheet
  position: wizards
  text: "Shire\tFeed\tTax\tProduce\n1,5\t2\tMedium\tFood\n1,4\t3\tNone\tWood"
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,5: PRODUCE Food'
  - 'SHIRE 1,4: FEED 3'
  - 'SHIRE 1,4: TAX None'
  - 'SHIRE 1,4: PRODUCE Wood'
- voice: spreadsheet
  position: wizards
  text: |-
    | From | Units | To |
    |---|---|---|
    | 1,5 | 12 MIL | 1,1 |
    | 1,5 | 12 MIL | 1,2 |
    | 1,4 | 10 MIL | 1,3 |
  means:
  - 'SHIRE 1,5: MOVE 12 Militia 1,1'
  - 'SHIRE 1,5: MOVE 12 Militia 1,2'
  - 'SHIRE 1,4: MOVE 10 Militia 1,3'
- voice: spreadsheet
  position: wizards
  text: |-
    Order,Item,Qty,Gold
    Sell,Gems,50,+300
    Buy,Wood,300,-600
    Recruit,Spearmen,20,-200
    Total,,,-500
  means:
  - SELL 50 Gems
  - BUY 300 Wood
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
- voice: spreadsheet
  position: wizards
  text: |-
    Construction at 1,5
    Building    Material   Peasants
    Well        Wood       200
    Well        Stone      200
    Tavern      Wood       100
  means:
  - 'SHIRE 1,5: BUILD Well Wood 200'
  - 'SHIRE 1,5: BUILD Well Stone 200'
  - 'SHIRE 1,5: BUILD Tavern Wood 100'
- voice: spreadsheet
  position: wizards
  text: |-
    Where | Order | Amount
    city | recruit militia | 60
    city | feed | 2
    1,4 | produce food | 150
    1,4 | produce wood | 250
  means:
  - 'SHIRE 1,5: RECRUIT 60 Militia'
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,4: PRODUCE Food 150'
  - 'SHIRE 1,4: PRODUCE Wood 250'
- voice: status
  position: wizards
  text: |-
    Treasury: 10,000 gold, 10,000 food, 200 gems
    Research points: 40
    Army: 110 militia, 1 hero

    Orders:
    Research Construct
    Recruit 100 spearmen in 1,5
  means:
  - RESEARCH Construct
  - 'SHIRE 1,5: RECRUIT 100 Spearmen'
- voice: status
  position: wizards
  text: |-
    SHIRE 1,5 (city, 600 peasants, 80 militia)
    feed 2
    build an inn

    SHIRE 1,4 (400 peasants, 30 militia)
    feed 2
    move 20 militia to 1,1
  means:
  - 'SHIRE 1,5: FEED 2'
  - 'SHIRE 1,5: BUILD Inn Wood 300'
  - 'SHIRE 1,5: BUILD Inn Stone 200'
  - 'SHIRE 1,4: FEED 2'
  - 'SHIRE 1,4: MOVE 20 Militia 1,1'
- voice: status
  position: wizards
  text: Morale is 2.2 in both shires and there's a mountain of food in the stores, so feed 4 in both. Taxes stay as they are.
  means:
  - 'SHIRE 1,5: FEED 4'
  - 'SHIRE 1,4: FEED 4'
- voice: status
  position: wizards
  text: |-
    **Turn 1 report**
    Economy: healthy. Buying 200 wood.
    Magic: none yet. Researching Will.
    Diplomacy: no contact.
    Ready for the turn to run.
  means:
  - BUY 200 Wood
  - RESEARCH Will
  ready: true
- voice: status
  position: wizards
  text: My warrior (#23) is in the city with no army at the moment. There are 80 militia there. Give him 30 of them and rename him Osric.
  means:
  - 'SHIRE 1,5: TRANSFER 30 Militia 23 HERO'
  - 'SHIRE 1,5: NAMEHERO 23 "Osric"'
- voice: comments
  position: wizards
  text: Build a blacksmith in the city. Barracks next turn, then swordsmen as soon as I can get them. Meanwhile recruit 20 spearmen, better than nothing.
  means:
  - 'SHIRE 1,5: BUILD Blacksmith Wood 200'
  - 'SHIRE 1,5: BUILD Blacksmith Stone 200'
  - 'SHIRE 1,5: RECRUIT 20 Spearmen'
- voice: comments
  position: wizards
  text: |-
    SHIRE 1,4
    PRODUCE WOD ; rating 4, silly not to
    TAX M ; will drop it again before they get grumpy
    SHIRE 1,5
    FEED 3 ; babies please
  means:
  - 'SHIRE 1,4: PRODUCE Wood'
  - 'SHIRE 1,4: TAX Medium'
  - 'SHIRE 1,5: FEED 3'
- voice: comments
  position: wizards
  text: 6 gold a gem is a decent price, so sell 80. I'm keeping the rest for spells. Research Dark (yes I know that locks me out of druid magic).
  means:
  - SELL 80 Gems
  - RESEARCH Dark
- voice: comments
  position: wizards
  text: Move 25 militia from 1,4 to the city, I'd rather have them all in one place. Won't hold a tournament yet as it gives away where I live. Maybe around turn 5.
  means:
  - 'SHIRE 1,4: MOVE 25 Militia 1,5'
- voice: comments
  position: wizards
  text: Start a library in 1,5 and keep building it until it's done. The plan is a university eventually. Also buy 100 wood, since I'll be short later.
  means:
  - 'SHIRE 1,5: FINISH Library'
  - BUY 100 Wood
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: RECRUIT 30 Spearmen'
  - 'SHIRE 1,5: FEED 2'
  text: Make that 60 spearmen rather than 30.
  means:
  - 'SHIRE 1,5: RECRUIT 60 Spearmen'
  - 'SHIRE 1,5: FEED 2'
- voice: second thoughts
  position: wizards
  draft:
  - RESEARCH Sorcery
  - SELL 100 Gems
  - BUY 200 Wood
  text: changed my mind on the magic, Earth instead of Sorcery. and don't sell the gems
  means:
  - RESEARCH Earth
  - BUY 200 Wood
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: MOVE 10 Militia 1,1'
  - 'SHIRE 1,5: MOVE 15 Militia 1,2'
  - AUTOCONTROL YES
  text: The 10 militia going to 1,1 should go to 1,3 instead. Leave the other move alone.
  means:
  - 'SHIRE 1,5: MOVE 10 Militia 1,3'
  - 'SHIRE 1,5: MOVE 15 Militia 1,2'
  - AUTOCONTROL YES
- voice: second thoughts
  position: wizards
  draft:
  - TOURNAMENT 1000
  - 'SHIRE 1,5: TAX High'
  - 'SHIRE 1,4: PRODUCE Wood'
  text: On reflection, cancel the tournament. High tax in the city is too greedy as well, go with medium. Now I'm ready.
  means:
  - 'SHIRE 1,5: TAX Medium'
  - 'SHIRE 1,4: PRODUCE Wood'
  ready: true
- voice: second thoughts
  position: wizards
  draft:
  - 'SHIRE 1,5: BUILD Tavern Wood 150'
  - 'SHIRE 1,5: BUILD Tavern Stone 50'
  - 'SHIRE 1,4: FEED 2'
  text: Forget the tavern, I want a well there instead.
  means:
  - 'SHIRE 1,5: BUILD Well Wood 200'
  - 'SHIRE 1,5: BUILD Well Stone 200'
  - 'SHIRE 1,4: FEED 2'
