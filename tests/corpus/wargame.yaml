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
