# Whole messages, and what each means. Model-written and model-labelled, without sight of the reader.
# score.py describes the fields.

- voice: second thoughts
  position: wargame
  draft:
    - tech cavalry
    - build 6 cavalry
  text: |-
    oops, forgot. reinforce K8
  means:
    - tech cavalry
    - build 6 cavalry
    - reinforce K8

- voice: mail
  position: wargame
  text: |-
    tech merchants
    build 10 merchants
    end

    --
    Ada
    "Attack, attack, always attack."
  means:
    - tech merchants
    - build 10 merchants
    - end

- voice: role-play
  position: wargame
  text: |-
    "Gentlemen, the future is in the air."
    tech bombers
    bomb Bo
    The airships slip their moorings and vanish into the cloud.
  means:
    - tech bombers
    - bomb Bo

- voice: terse
  position: wargame
  text: |-
    tech subs
    torpedo Bo
    bomb Cy
  means:
    - tech submarines
    - torpedo Bo
    - bomb Cy

- voice: spreadsheet
  position: wargame
  text: |-
    Order	Cost
    tech fighters	0
    build 8 fighters	8
    build 4 merchants	4
    Total	12
  means:
    - tech fighters
    - build 8 fighters, 4 merchants

- voice: role-play
  position: wargame
  text: |-
    *The cabinet sits late into the night. The Navy wants to blockade Bo, the Treasury wants to build merchants, and the King wants his dinner.*
  means: []

- voice: mail
  position: wargame
  text: |-
    > tech cavalry
    > attack K8 L8 M8

    Is that the right way to write a chain?
  means: []

- voice: phone
  position: wargame
  text: |-
    is it my go? sorry was asleep
  means: []

- voice: plans
  position: wargame
  text: |-
    tech merchants; build 6 merchants
    Not going to attack L8 yet.
  means:
    - tech merchants
    - build 6 merchants

- voice: terse
  position: wargame
  text: |-
    Tech: cavalry
    Build: 6 cavalry, 6 merchants
    Reinforce: K8
  means:
    - tech cavalry
    - build 6 cavalry, 6 merchants
    - reinforce K8

- voice: terse
  position: wargame
  text: |-
    tech merchants
    spend it all on merchants
    end turn
  means:
    - tech merchants
    - build 12 merchants
    - end

- voice: phone
  position: wargame
  text: |-
    tech infantry
    build 7 infantry and the rest merchants
    reinforce j8 👍
  means:
    - tech infantry
    - build 7 infantry, 5 merchants
    - reinforce J8

- voice: role-play
  position: wargame
  text: |-
    The Field Marshal slammed his fist on the map. "Bomb Bo! Bomb Cy! Bomb everyone!" His aides quietly took away the brandy.

    tech cavalry
    build 8 cavalry
    reinforce K8
    attack K8 L8
  means:
    - tech cavalry
    - build 8 cavalry
    - reinforce K8
    - attack K8 L8

- voice: terse
  position: wargame
  text: |-
    tech infantry
    K8 -> L8 -> M8
  means:
    - tech infantry
    - attack K8 L8 M8

- voice: terse
  position: wargame
  text: |-
    tech infantry
    attack I8 from J8
    attack K9 from K8
  means:
    - tech infantry
    - attack J8 I8
    - attack K8 K9

- voice: second thoughts
  position: wargame
  text: |-
    tech infantry
    ~~attack K8 L8~~
    attack K8 K9
  means:
    - tech infantry
    - attack K8 K9

- voice: comments
  position: wargame
  text: |-
    tech submarines
    build 2 submarines
    # blockade Cy
    torpedo Bo  // he has the most merchants
  means:
    - tech submarines
    - build 2 submarines
    - torpedo Bo

- voice: terse
  position: wargame
  text: |-
    TECH INFANTRY
    BUILD 4 INFANTRY 4 CAVALRY 4 ARTILLERY
    REINFORCE K8
    ATTACK K8-L8-M8
  means:
    - tech infantry
    - build 4 infantry, 4 cavalry, 4 artillery
    - reinforce K8
    - attack K8 L8 M8

- voice: plans
  position: wargame
  text: |-
    Turn 1:
    tech infantry
    build 12 infantry
    reinforce K8

    Turn 2:
    tech artillery
    attack K8 L8
  means:
    - tech infantry
    - build 12 infantry
    - reinforce K8

- voice: role-play
  position: wargame
  text: |-
    General Voss: We should attack L8 while it is weak.
    The Empress: We shall dig in, General.

    Raise artillery tech
    Build 6 artillery
    Reinforce K8
  means:
    - tech artillery
    - build 6 artillery
    - reinforce K8

- voice: terse
  position: wargame
  text: |-
    Put my tech point in navy, build 3 navy, blockade Bo.
  means:
    - tech navy
    - build 3 navy
    - blockade Bo

- voice: chat
  position: wargame
  text: |-
    Cy, if you bomb me again I will blockade you for the rest of the game.
  means: []

- voice: role-play
  position: wargame
  text: |-
    **THE DAILY BUGLE, 1901**
    *Admiralty denies rumours of undersea boats*

    A spokesman called the reports "fanciful".

    Orders:
    - Tech submarines
    - Build 4 submarines
    - Torpedo Cy
  means:
    - tech submarines
    - build 4 submarines
    - torpedo Cy

- voice: plans
  position: wargame
  text: |-
    tech cavalry
    attack K8 L8
    next year I'll bomb Bo and build some navy
  means:
    - tech cavalry
    - attack K8 L8

- voice: phone
  position: wargame
  text: |-
    tech submarines
    torpedo bo lol
  means:
    - tech submarines
    - torpedo Bo

- voice: spreadsheet
  position: wargame
  text: |-
    Step	Order
    1	tech infantry
    2	attack K8 L8
    3	attack J8 I8
  means:
    - tech infantry
    - attack K8 L8
    - attack J8 I8

- voice: status
  position: wargame
  text: |-
    tech navy (now 2)
    build 5 navy (12 - 5 = 7 left)
    blockade Bo
    torpedo Cy
    Saved: 7
  means:
    - tech navy
    - build 5 navy
    - blockade Bo
    - torpedo Cy

- voice: mail
  position: wargame
  text: |-
    [quote=Cy]torpedo Bo and I'll stay out of your way[/quote]
    I have a better idea.

    Tech bombers
    Build 2 bombers
    Bomb Cy
  means:
    - tech bombers
    - build 2 bombers
    - bomb Cy

- voice: terse
  position: wargame
  text: |-
    upgrade fighters / build 5 fighters / dogfight Cy
  means:
    - tech fighters
    - build 5 fighters
    - dogfight Cy

- voice: terse
  position: wargame
  text: |-
    research infantry
    redeploy J8 to K8
  means:
    - tech infantry
    - move J8 to K8

- voice: phone
  position: wargame
  text: |-
    tech calvary
    build 5 calvary
    reinforce k8
  means:
    - tech cavalry
    - build 5 cavalry
    - reinforce K8

- voice: spreadsheet
  position: wargame
  text: |-
    Tech	Cavalry	
    Build	6	Cavalry
    Build	4	Infantry
    Build	2	Navy
    Reinforce	K8	
  means:
    - tech cavalry
    - build 6 cavalry, 4 infantry, 2 navy
    - reinforce K8

- voice: status
  position: wargame
  text: |-
    **Orders**
    tech artillery
    build 3 artillery
    reinforce K8
    end

    **Forces afterwards**
    Navy 2
    Submarines 3
    Bombers 2
  means:
    - tech artillery
    - build 3 artillery
    - reinforce K8
    - end

- voice: role-play
  position: wargame
  text: |-
    Dear Mother, they say we attack at dawn and that it will all end by Christmas. I have my doubts.

    Tech infantry. Build 10 infantry. Reinforce J8. Attack I8 from J8. End go.
  means:
    - tech infantry
    - build 10 infantry
    - reinforce J8
    - attack J8 I8
    - end

- voice: second thoughts
  position: wargame
  draft:
    - tech infantry
    - bomb Cy
    - attack K8 L8
  text: |-
    cancel the bombing
  means:
    - tech infantry
    - attack K8 L8

- voice: phone
  position: wargame
  text: |-
    Tech navy
    Blockade cy
    End

    Sent from my phone
  means:
    - tech navy
    - blockade Cy
    - end

- voice: terse
  position: wargame
  text: |-
    1. +1 artillery tech
    2. buy 4 artillery and 8 infantry
    3. place them in J8
    4. end my go
  means:
    - tech artillery
    - build 4 artillery, 8 infantry
    - reinforce J8
    - end

- voice: mail
  position: wargame
  text: |-
    Hi,

    tech infantry
    build 12 infantry
    reinforce K8

    I'll decide on attacks once I see the odds.

    Ada

    On Friday, Bo wrote:
    > blockade Cy
    > attack K8 L8
  means:
    - tech infantry
    - build 12 infantry
    - reinforce K8

- voice: phone
  position: wargame
  text: |-
    tech air defense pls and build 4 air defense
  means:
    - tech air defence
    - build 4 air defence

- voice: terse
  position: wargame
  text: |-
    tech bombers
    torpedo, blockade, dogfight and bomb Bo
  means:
    - tech bombers
    - torpedo Bo
    - blockade Bo
    - dogfight Bo
    - bomb Bo

- voice: terse
  position: wargame
  text: |-
    tech inf; build 12 inf; reinforce K8; attack K8 L8; end
  means:
    - tech infantry
    - build 12 infantry
    - reinforce K8
    - attack K8 L8
    - end

- voice: mail
  position: wargame
  text: |-
    Dear GM,

    Please put my tech point into infantry, then attack I8 from J8, and then end my go.

    Kind regards,
    Ada
  means:
    - tech infantry
    - attack J8 I8
    - end

- voice: status
  position: wargame
  text: |-
    Money: 12
    Tech: cavalry 1, navy 1, submarines 1, fighters 1, bombers 1
    K8: 8 infantry, 4 cavalry
    J8: 5 infantry

    tech infantry
    build 9 infantry
    reinforce J8
  means:
    - tech infantry
    - build 9 infantry
    - reinforce J8

- voice: role-play
  position: wargame
  text: |-
    IC: Peace is good for business, and the Republic means to have both.
    OOC: tech air defence, build 3 air defence and 9 merchants, end
  means:
    - tech air defence
    - build 3 air defence, 9 merchants
    - end

- voice: second thoughts
  position: wargame
  draft:
    - tech navy
    - torpedo Bo
  text: |-
    torpedo Cy instead
  means:
    - tech navy
    - torpedo Cy

- voice: second thoughts
  position: wargame
  text: |-
    tech cavalry
    no wait, tech artillery
    build 4 merchants
  means:
    - tech artillery
    - build 4 merchants

- voice: phone
  position: wargame
  text: |-
    tech infantry then attack l8 from k8
  means:
    - tech infantry
    - attack K8 L8

- voice: second thoughts
  position: wargame
  draft:
    - tech infantry
    - build 5 navy
    - blockade Bo
  text: |-
    remove 3
  means:
    - tech infantry
    - build 5 navy

- voice: phone
  position: wargame
  text: |-
    tech cav
    atack k8 k9
  means:
    - tech cavalry
    - attack K8 K9
