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

- voice: terse
  position: wargame
  text: |-
    Tech cav. 12 cav, place K8. K8 > L8. End.
  means:
  - tech cavalry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
  - end
- voice: terse
  position: wargame
  text: |-
    tech: subs
    buy: 4 subs, 8 inf
    subs vs Bo
    reinforce J8
  means:
  - tech submarines
  - build 4 submarines, 8 infantry
  - torpedo Bo
  - reinforce J8
- voice: roleplay
  position: wargame
  text: |-
    The Marshal tapped the map with his pipe. "Berlin by Christmas, gentlemen."

    We put our tech point into infantry, and build 6 infantry and 6 cavalry. They muster at K8. Then the army in K8 attacks Berlin.

    Somewhere, a band begins to play.
  means:
  - tech infantry
  - build 6 infantry, 6 cavalry
  - reinforce K8
  - attack K8 L8
- voice: roleplay
  position: wargame
  text: |-
    **THE DAILY BUGLE, 1901**
    *Admiralty vows: not one orange shall leave Madrid!*

    Orders: research navy, build 5 navy, blockade Cy, end my go.
  means:
  - tech navy
  - build 5 navy
  - blockade Cy
  - end
- voice: phone
  position: wargame
  text: |-
    tech calvary, build 10 calvary put them in k8 then attack berlin from k8 and end my go
  means:
  - tech cavalry
  - build 10 cavalry
  - reinforce K8
  - attack K8 L8
  - end
- voice: phone
  position: wargame
  text: |-
    upgrade bombers
    buy 3 more bombers
    bomb bo 😈
  means:
  - tech bombers
  - build 3 bombers
  - bomb Bo
- voice: mail
  position: wargame
  text: |-
    Hi all,

    A quiet year from me. Tech point on artillery. Build 8 artillery and 4 merchants, with the artillery arriving in J8. No attacks. End of my go.

    Ada

    > It is 1901, and your go. You have 12 to spend.
  means:
  - tech artillery
  - build 8 artillery, 4 merchants
  - reinforce J8
  - end
- voice: mail
  position: wargame
  text: |-
    > Which tech?
    Tech infantry.
    > Any sea or air attacks?
    Torpedo Cy and blockade Bo.

    Thanks,
    Ada
    Sent from my iPhone
  means:
  - tech infantry
  - torpedo Cy
  - blockade Bo
- voice: spreadsheet
  position: wargame
  text: "Tech infantry\nBuild:\nType\tQty\tCost\nInfantry\t5\t5\nCavalry\t4\t4\nMerchants\t3\t3\nTotal\t12\t12\nReinforce K8"
  means:
  - tech infantry
  - build 5 infantry, 4 cavalry, 3 merchants
  - reinforce K8
- voice: spreadsheet
  position: wargame
  text: "Phase\tOrder\nTech\tfighters\nBuild\t6 fighters, 6 cavalry\nAir\tdogfight Bo\nReinforce\tK8\nAttack\tK8 to L8"
  means:
  - tech fighters
  - build 6 fighters, 6 cavalry
  - dogfight Bo
  - reinforce K8
  - attack K8 L8
- voice: status
  position: wargame
  text: |-
    Money: 12
    K8: 8 inf, 4 cav
    J8: 5 inf

    Tech infantry (0 -> 1)
    Build 7 infantry (7), 2 navy (2)
    Reinforce J8
    Saved: 3
    End
  means:
  - tech infantry
  - build 7 infantry, 2 navy
  - reinforce J8
  - end
- voice: status
  position: wargame
  text: |-
    Fleet: 2 navy, 3 subs. Air: 2 bombers, 2 fighters.
    Tech merchants
    Build 8 merchants, 12 - 8 = 4 in the bank
    Torpedo Bo
  means:
  - tech merchants
  - build 8 merchants
  - torpedo Bo
- voice: comments
  position: wargame
  text: |-
    tech infantry (so those 13 guys can finally fight)
    build 12 cavalry (all in!)
    reinforce K8
    attack K8 L8 M8 (pray for me)
  means:
  - tech infantry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8 M8
- voice: comments
  position: wargame
  text: |-
    Nothing personal, folks. Tech goes to submarines. I'm not building anything, saving the cash. Torpedo Bo, since he has the most merchants, and bomb Cy. End go.
  means:
  - tech submarines
  - torpedo Bo
  - bomb Cy
  - end
- voice: plans
  position: wargame
  text: |-
    Tech infantry this year, artillery next year. Build 12 infantry and reinforce K8. I'll attack Berlin in 1902 when the odds are better. End.
  means:
  - tech infantry
  - build 12 infantry
  - reinforce K8
  - end
- voice: plans
  position: wargame
  text: |-
    Tech cavalry, then attack L8 from K8. I'll decide about Warsaw after I see the losses.
  means:
  - tech cavalry
  - attack K8 L8
- voice: second thoughts
  position: wargame
  text: |-
    Tech cavalry... no wait, tech infantry. Build 6 infantry, reinforce J8.
  means:
  - tech infantry
  - build 6 infantry
  - reinforce J8
- voice: second thoughts
  position: wargame
  text: |-
    Forget what I said about leaving Bo alone. Tech navy, build 4 navy, blockade Bo. End my go.
  means:
  - tech navy
  - build 4 navy
  - blockade Bo
  - end
- voice: nothing
  position: wargame
  text: |-
    Oh it's me already? Give me an hour, I want to look at the map on a proper screen.
  means: []
- voice: terse
  position: wargame
  text: |-
    Tech arty, swap J8 and K8, end
  means:
  - tech artillery
  - move J8 to K8
  - end

- voice: terse
  position: wargame
  text: tech inf. 8 inf, 4 cav at K8. K8>L8>M8. end
  means:
  - tech infantry
  - build 8 infantry, 4 cavalry
  - reinforce K8
  - attack K8 L8 M8
  - end
- voice: terse
  position: wargame
  text: |-
    Tech: subs
    Build: 6 subs
    Torpedo Bo
    Bomb Cy
  means:
  - tech submarines
  - build 6 submarines
  - torpedo Bo
  - bomb Cy
- voice: roleplay
  position: wargame
  text: |-
    The Chancellor set down his cigar. "Gentlemen, we shall dine in Berlin."

    Our tech point goes to infantry. We build 12 infantry and deploy them in K8. The army in K8 then attacks Berlin.

    The band strikes up as the trains pull out.
  means:
  - tech infantry
  - build 12 infantry
  - reinforce K8
  - attack K8 L8
- voice: roleplay
  position: wargame
  text: |-
    *ADMIRALTY, 0400 HOURS. Fog over the roads.*

    Research navy. Lay down 5 navy. The fleet will blockade Bo, and our submarines will torpedo Cy's merchants.

    *God save the Queen.*
  means:
  - tech navy
  - build 5 navy
  - blockade Bo
  - torpedo Cy
- voice: phone
  position: wargame
  text: tech calvary, build 10 calvary put them in k8 and attack l8 from there
  means:
  - tech cavalry
  - build 10 cavalry
  - reinforce K8
  - attack K8 L8
- voice: phone
  position: wargame
  text: put my point in merchants and spend it all on merchants. thats my go
  means:
  - tech merchants
  - build 12 merchants
  - end
- voice: mail
  position: wargame
  text: |-
    Hi,

    My go for 1901: raise artillery tech, build 6 artillery and 6 infantry, and reinforce J8. No attacks this year. End of go.

    Regards,
    Ada

    > Ada, you are up. You have 12 to spend.
  means:
  - tech artillery
  - build 6 artillery, 6 infantry
  - reinforce J8
  - end
- voice: mail
  position: wargame
  text: |-
    > Which tech?
    Bombers.
    > Building anything?
    4 bombers and 2 fighters.
    > Any attacks?
    Dogfight Bo, then bomb Bo.

    Ada
    Sent from my phone
  means:
  - tech bombers
  - build 4 bombers, 2 fighters
  - dogfight Bo
  - bomb Bo
- voice: spreadsheet
  position: wargame
  text: "Step\tOrder\nTech\tInfantry\nBuild\t5 infantry, 5 cavalry, 2 merchants\nReinforce\tK8\nAttack\tK8 to L8"
  means:
  - tech infantry
  - build 5 infantry, 5 cavalry, 2 merchants
  - reinforce K8
  - attack K8 L8
- voice: spreadsheet
  position: wargame
  text: "Tech: fighters\n\nBuild\tQty\tCost\nFighters\t4\t4\nNavy\t3\t3\nMerchants\t5\t5\nTotal\t12\t12"
  means:
  - tech fighters
  - build 4 fighters, 3 navy, 5 merchants
- voice: status
  position: wargame
  text: |-
    1901 - Red
    Money: 12
    K8: 8 inf, 4 cav
    J8: 5 inf

    Tech cavalry (1 -> 2)
    Build 7 cavalry (5 saved)
    Reinforce K8
    Attack Berlin from K8
  means:
  - tech cavalry
  - build 7 cavalry
  - reinforce K8
  - attack K8 L8
- voice: status
  position: wargame
  text: |-
    Tech up submarines. Build 3 submarines and 3 navy. Torpedo Bo. End go.

    Fleet now: 5 navy, 6 subs
    Air: 2 bombers, 2 fighters
    Bank: 6
  means:
  - tech submarines
  - build 3 submarines, 3 navy
  - torpedo Bo
  - end
- voice: comments
  position: wargame
  text: |-
    tech infantry (13 of them sitting at tech 0, embarrassing)
    no builds, saving
    torpedo Bo (sorry Bo, you have the most merchants)
    attack L8 from K8 (should be safe)
  means:
  - tech infantry
  - torpedo Bo
  - attack K8 L8
- voice: comments
  position: wargame
  text: I bet Cy is going bombers, so tech air defence and build 4 air defence. Blockade Cy while I'm at it, it costs nothing.
  means:
  - tech air defence
  - build 4 air defence
  - blockade Cy
- voice: plans
  position: wargame
  text: Infantry tech this year, artillery next year for the triple. Build 6 infantry, place them in J8. I'll go for Berlin in 1902. End my go.
  means:
  - tech infantry
  - build 6 infantry
  - reinforce J8
  - end
- voice: plans
  position: wargame
  text: Tech cavalry, then K8 attacks L8 and on into M8. Stop there, I want to see the losses before I think about Warsaw.
  means:
  - tech cavalry
  - attack K8 L8 M8
- voice: second-thoughts
  position: wargame
  text: Tech infantry. Build 8 cavalry - actually no, 6 cavalry and 6 merchants. Reinforce K8.
  means:
  - tech infantry
  - build 6 cavalry, 6 merchants
  - reinforce K8
- voice: second-thoughts
  position: wargame
  draft:
  - tech navy
  - build 4 navy
  - blockade Bo
  text: Sorry, I meant blockade Cy, not Bo.
  means:
  - tech navy
  - build 4 navy
  - blockade Cy
- voice: phone
  position: wargame
  text: tech infantry then swap k8 with j8 and end turn pls
  means:
  - tech infantry
  - move K8 to J8
  - end
- voice: nothing
  position: wargame
  text: Oh it's me already? Out with the dog, will take my go in about an hour.
  means: []
- voice: terse
  position: wargame
  text: tech inf; 12 cav; reinforce K8; K8>L8>M8; end
  means:
  - tech infantry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8 M8
  - end
- voice: terse
  position: wargame
  text: |-
    Tech: cavalry
    Build: 6 cav, 6 inf
    Subs: Bo
    Reinforce: J8
  means:
  - tech cavalry
  - build 6 cavalry, 6 infantry
  - torpedo Bo
  - reinforce J8
- voice: terse
  position: wargame
  text: Arty tech. Buy 4 arty 8 merchants. Place at K8. Done.
  means:
  - tech artillery
  - build 4 artillery, 8 merchants
  - reinforce K8
  - end
- voice: terse
  position: wargame
  text: infantry +1, blockade Cy, bomb Bo, J8 takes I8
  means:
  - tech infantry
  - blockade Cy
  - bomb Bo
  - attack J8 I8
- voice: terse
  position: wargame
  text: tech subs, build 5 subs, torpedo Bo, end go
  means:
  - tech submarines
  - build 5 submarines
  - torpedo Bo
  - end
- voice: role-played
  position: wargame
  text: 'By order of the General Staff: this year''s research goes to the cavalry. Ten new cavalry shall be raised and sent to K8. From there the army will advance on Berlin. God save the Empress!'
  means:
  - tech cavalry
  - build 10 cavalry
  - reinforce K8
  - attack K8 L8
- voice: role-played
  position: wargame
  text: The Admiralty is pleased to announce an advance in submarine technology. Our submarines will hunt Bo's merchants, while the navy blockades Cy. The army stays in barracks, and so ends our go.
  means:
  - tech submarines
  - torpedo Bo
  - blockade Cy
  - end
- voice: role-played
  position: wargame
  text: |-
    *The Kaiserin stabs a finger at the map.*
    "Improve our infantry tech. Build twelve infantry and deliver them to J8. Then attack from J8 to I8, and on to Amsterdam. I want tulips by Easter."
  means:
  - tech infantry
  - build 12 infantry
  - reinforce J8
  - attack J8 I8 H8
- voice: role-played
  position: wargame
  text: DISPATCH, 1901. Tech point to bombers. The factories are to build 4 bombers, and the whole air fleet will bomb Bo. Moscow shall learn to fear the sound of engines.
  means:
  - tech bombers
  - build 4 bombers
  - bomb Bo
- voice: typed on a phone
  position: wargame
  text: tech infantry, buy 6 inf n 6 cav put them in k8 then attack berlin from k8. end turn
  means:
  - tech infantry
  - build 6 infantry, 6 cavalry
  - reinforce K8
  - attack K8 L8
  - end
- voice: typed on a phone
  position: wargame
  text: Tech up navy pls and build 3 more ships for the navy. Blockade bo
  means:
  - tech navy
  - build 3 navy
  - blockade Bo
- voice: typed on a phone
  position: wargame
  text: |-
    cavalry tech
    spend it all on cavalry
    drop them on k8
    k8 attacks k9 🤞
  means:
  - tech cavalry
  - build 12 cavalry
  - reinforce K8
  - attack K8 K9
- voice: typed on a phone
  position: wargame
  text: tech infantry. torpedo and bomb cy. saving my money this year, thats my go
  means:
  - tech infantry
  - torpedo Cy
  - bomb Cy
  - end
- voice: a mail reply
  position: wargame
  text: |-
    Hi Will,

    For 1901:

    Tech point on infantry.
    Build 5 infantry, 5 cavalry and 2 merchants.
    Reinforcements to K8.
    Attack from K8 to L8, then M8.
    End of go.

    Regards,
    Ada

    > Ada, you're up. You have 12 to spend.
  means:
  - tech infantry
  - build 5 infantry, 5 cavalry, 2 merchants
  - reinforce K8
  - attack K8 L8 M8
  - end
- voice: a mail reply
  position: wargame
  text: |-
    > Which tech?
    Artillery.
    > What are you building?
    6 artillery and 6 infantry.
    > Any sea or air attacks?
    Subs against Bo.
    > Where do the new units go?
    J8.
  means:
  - tech artillery
  - build 6 artillery, 6 infantry
  - torpedo Bo
  - reinforce J8
- voice: a mail reply
  position: wargame
  text: |-
    Will,

    A quiet one from me. Put my tech point into fighters, build 4 fighters, and send the fighters against Cy's. No land attacks, so you can end my go there.

    Ada

    On Monday Will wrote:
    > Cy has finished. Over to you.
  means:
  - tech fighters
  - build 4 fighters
  - dogfight Cy
  - end
- voice: a mail reply
  position: wargame
  text: |-
    Subject: Re: Wargame - your go

    Raise infantry tech, please. No builds. Then attack J7 from J8 and carry on into Copenhagen. Let me know how it goes before I do any more.

    Thanks
    Ada
  means:
  - tech infantry
  - attack J8 J7 J6
- voice: a spreadsheet paste
  position: wargame
  text: "Tech\tInfantry\nBuild\tInfantry\t4\nBuild\tCavalry\t6\nBuild\tMerchants\t2\nReinforce\tK8"
  means:
  - tech infantry
  - build 4 infantry, 6 cavalry, 2 merchants
  - reinforce K8
- voice: a spreadsheet paste
  position: wargame
  text: "Phase\tOrder\nTech\tcavalry\nBuild\t8 cavalry, 4 submarines\nSea/air\ttorpedo Bo\nReinforce\tK8\nAttack\tK8 to L8\nEnd\t"
  means:
  - tech cavalry
  - build 8 cavalry, 4 submarines
  - torpedo Bo
  - reinforce K8
  - attack K8 L8
  - end
- voice: a spreadsheet paste
  position: wargame
  text: |-
    Tech infantry, then these attacks:

    | From | To |
    |---|---|
    | K8 | L8 |
    | J8 | I8 |
  means:
  - tech infantry
  - attack K8 L8
  - attack J8 I8
- voice: a spreadsheet paste
  position: wargame
  text: "tech artillery\nUnit\tBuy\tCost\nInfantry\t3\t3\nArtillery\t4\t4\nMerchants\t5\t5\nTotal\t12\t12\nreinforce J8"
  means:
  - tech artillery
  - build 3 infantry, 4 artillery, 5 merchants
  - reinforce J8
- voice: with a status block
  position: wargame
  text: |-
    Year 1901. Money: 12
    K8: 8 infantry, 4 cavalry
    J8: 5 infantry

    Orders:
    tech infantry
    build 12 cavalry
    reinforce K8
    attack K8 L8
    end
  means:
  - tech infantry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
  - end
- voice: with a status block
  position: wargame
  text: |-
    Tech navy. Build 4 navy. Blockade Bo, torpedo Cy.

    After this I should have:
    Navy 6 (tech 2)
    Submarines 3 (tech 1)
    Money 8
  means:
  - tech navy
  - build 4 navy
  - blockade Bo
  - torpedo Cy
- voice: with a status block
  position: wargame
  text: |-
    **Techs:** cavalry 1, navy 1, subs 1, bombers 1, fighters 1
    **Cash:** 12

    **Tech point:** infantry (0 -> 1)
    **Build:** 7 infantry (5 saved)
    **Reinforce:** J8
    **Attack:** J8 -> J9
  means:
  - tech infantry
  - build 7 infantry
  - reinforce J8
  - attack J8 J9
- voice: with a status block
  position: wargame
  text: |-
    Holdings: J8, K8
    Off map: 2 navy, 3 subs, 2 bombers, 2 fighters

    I'll put the point into merchants, build 9 merchants and end my go.
  means:
  - tech merchants
  - build 9 merchants
  - end
- voice: with comments
  position: wargame
  text: |-
    tech infantry (13 of them and they can't even fight, oops)
    build 8 cavalry (keeping 4 in the bank)
    reinforce K8
    attack K8 L8 (Berlin is worth 5 a year)
  means:
  - tech infantry
  - build 8 cavalry
  - reinforce K8
  - attack K8 L8
- voice: with comments
  position: wargame
  text: Tech submarines. Torpedo Bo, he has the most merchants. Bomb Bo too, because why not. End. Sorry Bo!
  means:
  - tech submarines
  - torpedo Bo
  - bomb Bo
  - end
- voice: with comments
  position: wargame
  text: |-
    tech artillery // working towards the triple bonus
    build 5 artillery, 2 air defence // paranoid about Cy's bombers
    reinforce K8 // main stack
  means:
  - tech artillery
  - build 5 artillery, 2 air defence
  - reinforce K8
- voice: with comments
  position: wargame
  text: Tech goes on infantry, obviously. Move the K8 force to J8 (I know they swap places, that's fine). Then attack I8 from J8.
  means:
  - tech infantry
  - move K8 to J8
  - attack J8 I8
- voice: with plans for later turns
  position: wargame
  text: Tech infantry this year, artillery next year. Build 12 infantry, reinforce K8, end. I'll attack Berlin in 1902.
  means:
  - tech infantry
  - build 12 infantry
  - reinforce K8
  - end
- voice: with plans for later turns
  position: wargame
  text: Tech cavalry, build 6 cavalry, reinforce K8, attack K8-L8-M8. The idea is to reach Warsaw next go and Moscow eventually.
  means:
  - tech cavalry
  - build 6 cavalry
  - reinforce K8
  - attack K8 L8 M8
- voice: with plans for later turns
  position: wargame
  text: |-
    Now: tech submarines, build 6 submarines and 6 merchants, end go.
    Next year: torpedo Bo, start on fighters.
  means:
  - tech submarines
  - build 6 submarines, 6 merchants
  - end
- voice: with plans for later turns
  position: wargame
  text: Infantry tech. Blockade Cy. Attack I8 with the J8 force and end there. I'm saving the 12 for a big cavalry build later.
  means:
  - tech infantry
  - blockade Cy
  - attack J8 I8
  - end
- voice: second thoughts
  position: wargame
  text: Tech cavalry. Hmm, no, make that infantry. Build 10 cavalry and reinforce K8.
  means:
  - tech infantry
  - build 10 cavalry
  - reinforce K8
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - build 6 cavalry, 6 infantry
  - reinforce K8
  text: Sorry, reinforce J8 instead of K8.
  means:
  - tech infantry
  - build 6 cavalry, 6 infantry
  - reinforce J8
- voice: second thoughts
  position: wargame
  draft:
  - tech cavalry
  - torpedo Bo
  text: actually point the subs at Cy, not Bo
  means:
  - tech cavalry
  - torpedo Cy
- voice: no orders
  position: wargame
  text: Do my infantry count for anything at tech 0?
  means: []
- voice: no orders
  position: wargame
  text: At work right now, will do my go this evening.
  means: []
- voice: no orders
  position: wargame
  text: Ha, Bo got Moscow. Some people have all the luck.
  means: []
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - build 12 cavalry
  - reinforce K8
  text: Only build 8 cavalry rather than 12, I want to keep a bit of cash.
  means:
  - tech infantry
  - build 8 cavalry
  - reinforce K8
- voice: terse
  position: wargame
  text: tech inf, 12 inf, reinf K8, K8>L8, end
  means:
  - tech infantry
  - build 12 infantry
  - reinforce K8
  - attack K8 L8
  - end
- voice: terse
  position: wargame
  text: 'Tech: cav

    Build: 8 cav 4 merchants

    Reinforce: K8

    Attack: K8-L8-M8'
  means:
  - tech cavalry
  - build 8 cavalry, 4 merchants
  - reinforce K8
  - attack K8 L8 M8
- voice: terse
  position: wargame
  text: Subs +1. Torpedo Bo, blockade Cy. End go.
  means:
  - tech submarines
  - torpedo Bo
  - blockade Cy
  - end
- voice: terse
  position: wargame
  text: tech infantry; J8 x I8; K8 x L9
  means:
  - tech infantry
  - attack J8 I8
  - attack K8 L9
- voice: role-played
  position: wargame
  text: The War Ministry, 1901. Our researchers are directed to improve cavalry. Twelve new cavalry are to be raised and sent to K8. From there the army will attack Berlin, and I expect to dine on Unter den Linden by Christmas.
  means:
  - tech cavalry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
- voice: role-played
  position: wargame
  text: '*The Admiral taps the chart with her pipe.* "Put the tech point into submarines. Build six more submarines. Then torpedo Bo''s merchants, every last tub." She ends her go and rings for cocoa.'
  means:
  - tech submarines
  - build 6 submarines
  - torpedo Bo
  - end
- voice: role-played
  position: wargame
  text: 'Citizens! Madrid has insulted our flag.


    **Tech bombers.**

    **Bomb Cy.**


    Let them look to the skies and tremble.'
  means:
  - tech bombers
  - bomb Cy
- voice: role-played
  position: wargame
  text: 'At last the militia get rifles: this year''s tech goes to infantry. The men of J8 advance into I8 and on to Amsterdam, singing as they go. Thus ends our turn.'
  means:
  - tech infantry
  - attack J8 I8 H8
  - end
- voice: phone
  position: wargame
  text: tech infantry buy 6 inf and 6 cav put them in k8 attack berlin from k8 and end my go
  means:
  - tech infantry
  - build 6 infantry, 6 cavalry
  - reinforce K8
  - attack K8 L8
  - end
- voice: phone
  position: wargame
  text: Tech up navy. Build 4 ships. Blockade bo 😈
  means:
  - tech navy
  - build 4 navy
  - blockade Bo
- voice: phone
  position: wargame
  text: tech merchents, build 8 merchants, thats my turn over
  means:
  - tech merchants
  - build 8 merchants
  - end
- voice: phone
  position: wargame
  text: cavalry tech pls then k8 attacks l9, wanna see how that goes first
  means:
  - tech cavalry
  - attack K8 L9
- voice: mail reply
  position: wargame
  text: 'Hi Will,


    Tech point on artillery. I''ll build 5 artillery and 5 cavalry, to arrive in K8. Then attack Berlin from K8 and end my go.


    Best,

    Ada


    > Your go, Ada. You have 12 to spend.'
  means:
  - tech artillery
  - build 5 artillery, 5 cavalry
  - reinforce K8
  - attack K8 L8
  - end
- voice: mail reply
  position: wargame
  text: '> Tech?

    Fighters

    > Builds?

    4 fighters

    > Sea and air attacks?

    Dogfight Bo and bomb Bo

    > Land attacks?

    None'
  means:
  - tech fighters
  - build 4 fighters
  - dogfight Bo
  - bomb Bo
- voice: mail reply
  position: wargame
  text: 'Subject: Re: 1901


    Raise my infantry tech, please, and attack K9 from J8. I''m saving the money. End of turn.


    --

    Ada

    "No plan survives contact with the enemy"'
  means:
  - tech infantry
  - attack J8 K9
  - end
- voice: mail reply
  position: wargame
  text: 'On Monday the GM wrote:

    > Cy: tech merchants, build 2 merchants


    Oh does he now. Tech submarines and torpedo Cy. More to follow when I''ve seen the result.'
  means:
  - tech submarines
  - torpedo Cy
- voice: spreadsheet
  position: wargame
  text: "Phase\tOrder\nTech\tInfantry\nBuild\t6 infantry, 4 cavalry, 2 navy\nReinforce\tJ8\nAttack\tJ8 I8"
  means:
  - tech infantry
  - build 6 infantry, 4 cavalry, 2 navy
  - reinforce J8
  - attack J8 I8
- voice: spreadsheet
  position: wargame
  text: "Tech cavalry\n\nUnit\tBuild\tCost\nCavalry\t7\t7\nMerchants\t3\t3\nSubmarines\t2\t2\nTotal\t12\t12\n\nReinforce K8"
  means:
  - tech cavalry
  - build 7 cavalry, 3 merchants, 2 submarines
  - reinforce K8
- voice: spreadsheet
  position: wargame
  text: "tech infantry\nAction\tFrom\tTo\nattack\tK8\tL8\nattack\tL8\tM8\nattack\tJ8\tJ9\nend"
  means:
  - tech infantry
  - attack K8 L8
  - attack L8 M8
  - attack J8 J9
  - end
- voice: spreadsheet
  position: wargame
  text: '| Step | Choice |

    |---|---|

    | Tech | Navy |

    | Torpedo | Bo |

    | Blockade | Cy |

    | Bomb | Bo |'
  means:
  - tech navy
  - torpedo Bo
  - blockade Cy
  - bomb Bo
- voice: status block
  position: wargame
  text: 'Money: 12

    Tech: cav 1, navy 1, subs 1, bombers 1, fighters 1

    K8: 8 inf, 4 cav

    J8: 5 inf


    Orders

    Tech infantry

    Build 10 infantry

    Reinforce J8

    Attack I8 from J8

    End'
  means:
  - tech infantry
  - build 10 infantry
  - reinforce J8
  - attack J8 I8
  - end
- voice: status block
  position: wargame
  text: 'Tech: cavalry (1 -> 2)

    Build: 5 cavalry (12 - 5 = 7 left)

    Reinforce K8

    Attack Berlin from K8


    Holdings: J8, K8. Income 8.'
  means:
  - tech cavalry
  - build 5 cavalry
  - reinforce K8
  - attack K8 L8
- voice: status block
  position: wargame
  text: '**Ada, 1901**

    Fleet: 2 navy, 3 submarines

    Air force: 2 bombers, 2 fighters

    Bank: 12


    This year I tech bombers, build 3 bombers and bomb Bo. End go.'
  means:
  - tech bombers
  - build 3 bombers
  - bomb Bo
  - end
- voice: status block
  position: wargame
  text: '[b]Cash[/b] 12 | [b]Areas[/b] 2

    [b]Research[/b] air defence

    [b]Purchases[/b] 4 air defence, 8 merchants

    [b]Attacks[/b] none

    End turn'
  means:
  - tech air defence
  - build 4 air defence, 8 merchants
  - end
- voice: comments
  position: wargame
  text: 'tech infantry (13 of them sitting at tech 0, embarrassing)

    attack K8 L8 M8 (should be well over 3 to 1)

    end (not pushing my luck)'
  means:
  - tech infantry
  - attack K8 L8 M8
  - end
- voice: comments
  position: wargame
  text: Tech goes on submarines, since nobody has escorts. Build 5 subs. Torpedo Bo - nothing personal, he just has the most merchants.
  means:
  - tech submarines
  - build 5 submarines
  - torpedo Bo
- voice: comments
  position: wargame
  text: 'tech cavalry # dragoons!

    move K8 to J8 # swapping the big stack west

    attack J8 I8 # nice farmland'
  means:
  - tech cavalry
  - move K8 to J8
  - attack J8 I8
- voice: comments
  position: wargame
  text: Boring go, sorry. Tech artillery, spend all 12 on artillery and place them at J8. I was tempted to bomb Cy but I don't need enemies yet. End turn.
  means:
  - tech artillery
  - build 12 artillery
  - reinforce J8
  - end
- voice: later plans
  position: wargame
  text: Tech infantry, build 12 cavalry, reinforce K8, attack L8 from K8, end. Next year I'll tech artillery and push on to Warsaw.
  means:
  - tech infantry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
  - end
- voice: later plans
  position: wargame
  text: '1901: tech navy, build 6 navy, end go.

    1902 (plan only): blockade Bo, build merchants.'
  means:
  - tech navy
  - build 6 navy
  - end
- voice: later plans
  position: wargame
  text: Tech cavalry and attack L9 with the K8 force. Vienna is the eventual goal but that can wait a year.
  means:
  - tech cavalry
  - attack K8 L9
- voice: later plans
  position: wargame
  text: Putting my point in fighters and building 7 of them. In a few years they'll dogfight Cy. No attacks for now, end my go.
  means:
  - tech fighters
  - build 7 fighters
  - end
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - build 6 cavalry
  - reinforce K8
  text: Wait, tech cavalry instead of infantry.
  means:
  - tech cavalry
  - build 6 cavalry
  - reinforce K8
- voice: second thoughts
  position: wargame
  draft:
  - tech submarines
  - torpedo Bo
  text: sorry meant torpedo Cy, not Bo
  means:
  - tech submarines
  - torpedo Cy
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - build 9 infantry
  - reinforce K8
  text: Put the new infantry in J8 rather than K8, please.
  means:
  - tech infantry
  - build 9 infantry
  - reinforce J8
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - bomb Bo
  - attack K8 L8
  text: Forget the bombing. The rest is fine, and end my go after that.
  means:
  - tech infantry
  - attack K8 L8
  - end
- voice: no orders
  position: wargame
  text: Does infantry at tech 0 still count for combined arms? Need to know before I decide.
  means: []
- voice: no orders
  position: wargame
  text: Away until Sunday evening, please don't skip me!
  means: []
- voice: terse
  position: wargame
  text: 'T infantry

    B 4 inf @ J8

    J8 → J7 → Copenhagen'
  means:
  - tech infantry
  - build 4 infantry
  - reinforce J8
  - attack J8 J7 J6
- voice: phone
  position: wargame
  text: tech cav. subs go after bo, bombers hit cy. end turn ty
  means:
  - tech cavalry
  - torpedo Bo
  - bomb Cy
  - end
- voice: terse
  position: wargame
  text: tech cav, 12 cav at K8, K8>L8>M8, end
  means:
  - tech cavalry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8 M8
  - end
- voice: terse
  position: wargame
  text: Inf tech. Subs on Bo. Navy on Cy. J8 attacks I8.
  means:
  - tech infantry
  - torpedo Bo
  - blockade Cy
  - attack J8 I8
- voice: terse
  position: wargame
  text: |-
    +1 artillery tech
    buy 6 art 6 inf
    place K8
    take Berlin
  means:
  - tech artillery
  - build 6 artillery, 6 infantry
  - reinforce K8
  - attack K8 L8
- voice: terse
  position: wargame
  text: Tech merchants; 12 merchants; end go
  means:
  - tech merchants
  - build 12 merchants
  - end
- voice: roleplay
  position: wargame
  text: The General Staff has met. Our research goes to the infantry. Eight battalions of infantry are to be raised and sent to K8, and at dawn the army of K8 advances on Berlin. God save the Empress!
  means:
  - tech infantry
  - build 8 infantry
  - reinforce K8
  - attack K8 L8
- voice: roleplay
  position: wargame
  text: ADMIRALTY TO ALL SHIPS. TECH POINT TO SUBMARINES. BUILD FOUR SUBMARINES. TORPEDO BO'S MERCHANTS. FLEET TO BLOCKADE CY. GOOD HUNTING.
  means:
  - tech submarines
  - build 4 submarines
  - torpedo Bo
  - blockade Cy
- voice: roleplay
  position: wargame
  text: |-
    *The Empress watches the great airships slip their moorings.*

    We improve our bombers, build 5 more bombers, and bomb Bo. Let Moscow learn to fear the night sky. That concludes our year.
  means:
  - tech bombers
  - build 5 bombers
  - bomb Bo
  - end
- voice: roleplay
  position: wargame
  text: Dear diary, the horses are restless and so am I. I have put this year's tech into cavalry. The force in K8 rides into K9 and then on to Munich. Mother would be appalled.
  means:
  - tech cavalry
  - attack K8 K9 J10
- voice: phone
  position: wargame
  text: tech infantry, buy 10 inf put them in j8, attack i8 from j8 then end pls
  means:
  - tech infantry
  - build 10 infantry
  - reinforce J8
  - attack J8 I8
  - end
- voice: phone
  position: wargame
  text: Cavalry tech up. Spend it all on cavalry, in k8. Attack berlin 🐎
  means:
  - tech cavalry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
- voice: phone
  position: wargame
  text: navy tech and 3 more ships, blokade bo, subs go after cy
  means:
  - tech navy
  - build 3 navy
  - blockade Bo
  - torpedo Cy
- voice: phone
  position: wargame
  text: sry busy day. tech on artillery, save the money, end turn
  means:
  - tech artillery
  - end
- voice: mail
  position: wargame
  text: |-
    Hi Tom,

    For 1901:

    Tech: infantry
    Build: 6 infantry, 4 cavalry, 2 merchants
    Reinforce: K8
    Attack: K8 to L8, then L8 to M8

    That ends my go.

    Regards,
    Ada

    > You have 12 to spend.
  means:
  - tech infantry
  - build 6 infantry, 4 cavalry, 2 merchants
  - reinforce K8
  - attack K8 L8 M8
  - end
- voice: mail
  position: wargame
  text: |-
    > Which tech?
    Fighters.
    > Builds?
    6 fighters.
    > Any sea or air attacks?
    Dogfight Bo and bomb Bo.
  means:
  - tech fighters
  - build 6 fighters
  - dogfight Bo
  - bomb Bo
- voice: mail
  position: wargame
  text: |-
    Subject: Re: your go

    Please raise my infantry tech, then attack K9 from J8 and Berlin from K8. Let me know how it goes before I finish.

    Sent from my Galaxy
  means:
  - tech infantry
  - attack J8 K9
  - attack K8 L8
- voice: mail
  position: wargame
  text: |-
    Morning Tom. Tech in subs, and I'll buy 2 subs and 5 merchants. Send the submarines against Cy. Then end my go.

    Ada

    On Fri, Tom wrote:
    > Reminder of the format: tech cavalry; build 4 cavalry; reinforce K8; end
  means:
  - tech submarines
  - build 2 submarines, 5 merchants
  - torpedo Cy
  - end
- voice: spreadsheet
  position: wargame
  text: "Phase\tOrder\nTech\tCavalry\nBuild\t8 cavalry\nBuild\t4 infantry\nReinforce\tK8\nAttack\tK8 L8 M8"
  means:
  - tech cavalry
  - build 8 cavalry, 4 infantry
  - reinforce K8
  - attack K8 L8 M8
- voice: spreadsheet
  position: wargame
  text: |-
    Tech: artillery
    Type,Buy,Cost
    Infantry,4,4
    Artillery,5,5
    Merchants,3,3
    Total,12,12
    Reinforce J8
  means:
  - tech artillery
  - build 4 infantry, 5 artillery, 3 merchants
  - reinforce J8
- voice: spreadsheet
  position: wargame
  text: |-
    Tech navy

    | Arm | Target |
    |---|---|
    | Submarines | Bo |
    | Navy | Cy |
    | Bombers | Bo |
  means:
  - tech navy
  - torpedo Bo
  - blockade Cy
  - bomb Bo
- voice: spreadsheet
  position: wargame
  text: "1\ttech\tinfantry\n2\tattack\tK8\tL8\n3\tattack\tJ8\tI8\n4\tend"
  means:
  - tech infantry
  - attack K8 L8
  - attack J8 I8
  - end
- voice: status
  position: wargame
  text: |-
    Ada, 1901
    Money: 12
    K8: 8 inf, 4 cav
    J8: 5 inf
    Navy 2, subs 3, bombers 2, fighters 2

    Tech infantry
    Build 12 infantry
    Reinforce K8
    Attack Berlin from K8
  means:
  - tech infantry
  - build 12 infantry
  - reinforce K8
  - attack K8 L8
- voice: status
  position: wargame
  text: |-
    Tech cavalry (now 2). Build 5 merchants. Torpedo Bo. End.

    Cash left: 7
    Techs: cav 2, navy 1, subs 1, bombers 1, fighters 1
  means:
  - tech cavalry
  - build 5 merchants
  - torpedo Bo
  - end
- voice: status
  position: wargame
  text: |-
    [b]Holdings:[/b] K8, J8
    [b]Treasury:[/b] 12
    [b]Research:[/b] bombers
    [b]Purchases:[/b] 4 bombers, 2 air defence
    [b]Air:[/b] bomb Cy
    [b]Land:[/b] none
  means:
  - tech bombers
  - build 4 bombers, 2 air defence
  - bomb Cy
- voice: status
  position: wargame
  text: |-
    Intel: Bo has Moscow and 3 merchants, Cy has Madrid and 2.
    Me: 2 areas, 17 land units.

    My go - tech infantry, blockade Bo, K8 attacks L9.
  means:
  - tech infantry
  - blockade Bo
  - attack K8 L9
- voice: comments
  position: wargame
  text: |-
    tech infantry (13 of them at tech 0, what was I thinking)
    build 7 cavalry (keeping 5 back)
    reinforce K8
    attack K8 L8 (Berlin is worth 5!)
  means:
  - tech infantry
  - build 7 cavalry
  - reinforce K8
  - attack K8 L8
- voice: comments
  position: wargame
  text: Nothing personal Bo, you just have the most boats. Tech submarines, torpedo Bo. I won't bomb anyone, it only makes enemies. End my go.
  means:
  - tech submarines
  - torpedo Bo
  - end
- voice: comments
  position: wargame
  text: |-
    Tech: infantry, for the combined arms bonus.
    Move K8 to J8, since the big stack is on the wrong side.
    Then attack I8 from J8. Should be easy.
  means:
  - tech infantry
  - move K8 to J8
  - attack J8 I8
- voice: comments
  position: wargame
  text: |-
    tech merchants // boring but it pays
    build 6 merchants, 2 navy // escorts, sort of
    blockade Cy // he has no ships as far as I know
  means:
  - tech merchants
  - build 6 merchants, 2 navy
  - blockade Cy
- voice: plans
  position: wargame
  text: Infantry tech this year, artillery next. Build 6 artillery into K8 ready for then. No attacks, end.
  means:
  - tech infantry
  - build 6 artillery
  - reinforce K8
  - end
- voice: plans
  position: wargame
  text: Tech cavalry and take Berlin with K8. Warsaw is for 1902, and Moscow some day.
  means:
  - tech cavalry
  - attack K8 L8
- voice: plans
  position: wargame
  text: Tech fighters, build 8 fighters. I'll start dogfighting Bo in a couple of years when we share a border. For now only torpedo Cy.
  means:
  - tech fighters
  - build 8 fighters
  - torpedo Cy
- voice: plans
  position: wargame
  text: |-
    Now: tech infantry, 5 infantry to J8, attack I8 and on into Amsterdam.
    Next go: build navy and blockade somebody.
  means:
  - tech infantry
  - build 5 infantry
  - reinforce J8
  - attack J8 I8 H8
- voice: second thoughts
  position: wargame
  draft:
  - tech cavalry
  - build 6 cavalry
  - reinforce K8
  text: Sorry, tech should be infantry, not cavalry. Rest as it was.
  means:
  - tech infantry
  - build 6 cavalry
  - reinforce K8
- voice: second thoughts
  position: wargame
  draft:
  - tech submarines
  - torpedo Bo
  text: Torpedo Cy instead of Bo
  means:
  - tech submarines
  - torpedo Cy
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - build 8 infantry
  - reinforce K8
  text: actually put the new troops in J8
  means:
  - tech infantry
  - build 8 infantry
  - reinforce J8
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - bomb Bo
  text: Leave out the bombing, I promised Bo. Add an attack on Berlin from K8.
  means:
  - tech infantry
  - attack K8 L8
- voice: second thoughts
  position: wargame
  draft:
  - tech merchants
  - build 6 merchants
  text: Make it 10 merchants rather than 6, then end my go.
  means:
  - tech merchants
  - build 10 merchants
  - end
- voice: no orders
  position: wargame
  text: Do my infantry really count for nothing at tech 0? Want to check before I attack anything.
  means: []
- voice: no orders
  position: wargame
  text: Seen the ping, will play my go after work.
  means: []
- voice: phone
  position: wargame
  text: Tech inf. K8 attack k9 then munich. Thats it end go
  means:
  - tech infantry
  - attack K8 K9 J10
  - end
- voice: terse
  position: wargame
  text: tech inf, 6 inf 6 cav @K8, K8>L8>M8, end
  means:
  - tech infantry
  - build 6 infantry, 6 cavalry
  - reinforce K8
  - attack K8 L8 M8
  - end
- voice: terse
  position: wargame
  text: Tech subs. Torpedo Bo. Blockade Cy. Pass.
  means:
  - tech submarines
  - torpedo Bo
  - blockade Cy
  - end
- voice: terse
  position: wargame
  text: |-
    +1 cav
    buy 12 cav
    drop K8
    hit Berlin
  means:
  - tech cavalry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
- voice: terse
  position: wargame
  text: tech infantry / 12 merchants / J8-I8 / end go
  means:
  - tech infantry
  - build 12 merchants
  - attack J8 I8
  - end
- voice: terse
  position: wargame
  text: tech bombers; 4 bombers; bomb Bo
  means:
  - tech bombers
  - build 4 bombers
  - bomb Bo
- voice: roleplay
  position: wargame
  text: 'The Kaiserin signs the decree: our research this year goes to the infantry. Ten fresh regiments of infantry are raised and sent to K8. At dawn the army of K8 marches on Berlin!'
  means:
  - tech infantry
  - build 10 infantry
  - reinforce K8
  - attack K8 L8
- voice: roleplay
  position: wargame
  text: From the Admiralty, 1901. Our engineers improve the navy. We lay down five new warships. The fleet will blockade Bo, while our submarines prey upon Cy's merchants. God save the Queen. End of turn.
  means:
  - tech navy
  - build 5 navy
  - blockade Bo
  - torpedo Cy
  - end
- voice: roleplay
  position: wargame
  text: '*twirls moustache* The future belongs to the horse! Advance cavalry tech. Recruit eight cavalry at J8, and let them thunder from J8 through I8 and on into Amsterdam.'
  means:
  - tech cavalry
  - build 8 cavalry
  - reinforce J8
  - attack J8 I8 H8
- voice: roleplay
  position: wargame
  text: Shadows fall over Moscow. Having put my tech point into bombers, I send the airships to bomb Bo. Let him count his roubles by candlelight. With that, my go is over.
  means:
  - tech bombers
  - bomb Bo
  - end
- voice: roleplay
  position: wargame
  text: '"Guns, gentlemen. We need guns." The general staff researches artillery and orders 6 artillery and 6 cavalry, to be delivered to K8. The K8 army then pushes into the forest at K9.'
  means:
  - tech artillery
  - build 6 artillery, 6 cavalry
  - reinforce K8
  - attack K8 K9
- voice: phone
  position: wargame
  text: tech cav, spend it all on cavalry, put them in k8 and take berlin then m8
  means:
  - tech cavalry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8 M8
- voice: phone
  position: wargame
  text: Infantry tech pls. Attack j7 from j8 and l8 from k8. Thats my go
  means:
  - tech infantry
  - attack J8 J7
  - attack K8 L8
  - end
- voice: phone
  position: wargame
  text: upgrade subs, buy 3 more subs n torpedo bo 😂
  means:
  - tech submarines
  - build 3 submarines
  - torpedo Bo
- voice: phone
  position: wargame
  text: on the train so keeping it simple, tech merchants build 8 merchants end turn
  means:
  - tech merchants
  - build 8 merchants
  - end
- voice: phone
  position: wargame
  text: |-
    tech infantry
    bild 5 infantry 4 cavalry
    reinforce k8
    then just sweep
  means:
  - tech infantry
  - build 5 infantry, 4 cavalry
  - reinforce K8
  - attack K8 L8 M8 M9
  - attack J8 K9
  - attack L8 L9
  - attack M9 L10
  - move K8 to K9
  - attack K9 K10
  - attack M8 N9
  - move J8 to K10
  - attack K10 L11
  - move L8 to L10
  - attack L10 M11
  - attack M9 M10
  - move M8 to J8
  - attack J8 J9
  - move K9 to M10
  - attack M10 N10
- voice: mail
  position: wargame
  text: |-
    Hi Will,

    My go for 1901:

    Tech: infantry.
    Build 4 infantry, 4 cavalry and 4 merchants.
    The new land units arrive in K8.
    Attack from K8 into Berlin, and on to M8.
    End of go.

    Cheers,
    Ada
  means:
  - tech infantry
  - build 4 infantry, 4 cavalry, 4 merchants
  - reinforce K8
  - attack K8 L8 M8
  - end
- voice: mail
  position: wargame
  text: |-
    Dear GM,

    Please put my tech point into fighters and buy me six more of them. I would then like my submarines to attack Bo's shipping and my bombers to raid Cy. I'll decide on land attacks when I've seen the results.

    Regards,
    Ada
  means:
  - tech fighters
  - build 6 fighters
  - torpedo Bo
  - bomb Cy
- voice: mail
  position: wargame
  text: |-
    Subject: Re: 1901 - Ada to play

    Sorry for the wait. I'll raise cavalry to level 2 and save my money this year. The force in K8 attacks L9. After that, please end my turn.

    Ada
  means:
  - tech cavalry
  - attack K8 L9
  - end
- voice: mail
  position: wargame
  text: |-
    Hello,

    Thanks for the map, it's much clearer now. I'm researching infantry, and buying 7 cavalry, which should be placed in J8. From J8 I attack J7 and then Copenhagen.

    Best wishes,
    Ada
  means:
  - tech infantry
  - build 7 cavalry
  - reinforce J8
  - attack J8 J7 J6
- voice: mail
  position: wargame
  text: |-
    Evening all,

    A defensive year for me. Tech goes on air defence, and I'll build 4 air defence and 8 merchants. No attacks. Over to Bo.

    Ada
  means:
  - tech air defence
  - build 4 air defence, 8 merchants
  - end
- voice: spreadsheet
  position: wargame
  text: "Phase\tOrder\nTech\tInfantry\nBuild\t6 infantry, 6 cavalry\nReinforce\tK8\nAttack\tK8 to L8\nAttack\tJ8 to I8\nEnd\t"
  means:
  - tech infantry
  - build 6 infantry, 6 cavalry
  - reinforce K8
  - attack K8 L8
  - attack J8 I8
  - end
- voice: spreadsheet
  position: wargame
  text: |-
    Tech: navy

    | Build | Qty | Cost |
    |---|---|---|
    | Navy | 4 | 4 |
    | Submarines | 2 | 2 |
    | Merchants | 6 | 6 |
    | Total | 12 | 12 |
  means:
  - tech navy
  - build 4 navy, 2 submarines, 6 merchants
- voice: spreadsheet
  position: wargame
  text: |-
    step,what,target
    tech,submarines,
    torpedo,,Bo
    blockade,,Cy
    bomb,,Bo
  means:
  - tech submarines
  - torpedo Bo
  - blockade Cy
  - bomb Bo
- voice: spreadsheet
  position: wargame
  text: |-
    **Tech:** Cavalry (1 → 2)
    **Purchases:** Cavalry x9, Merchants x3
    **Sea/air:** none
    **Placement:** K8
    **Land:** K8 → L8 → M8 → N8
    **End turn:** yes
  means:
  - tech cavalry
  - build 9 cavalry, 3 merchants
  - reinforce K8
  - attack K8 L8 M8 N8
  - end
- voice: spreadsheet
  position: wargame
  text: |-
    tech infantry
    Attacks:
    From | To | Terrain
    K8   | K9 | forest
    J8   | J7 | arable
  means:
  - tech infantry
  - attack K8 K9
  - attack J8 J7
- voice: status
  position: wargame
  text: |-
    Money: 12. K8: 8 inf, 4 cav. J8: 5 inf.
    My infantry is still tech 0, so tech infantry. Build 12 cavalry (0 left). Reinforce K8. Attack L8 from K8.
  means:
  - tech infantry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
- voice: status
  position: wargame
  text: |-
    I have 3 subs and 2 ships. Bo has merchants and no navy as far as I know.
    Tech submarines, torpedo Bo, blockade Bo, end.
  means:
  - tech submarines
  - torpedo Bo
  - blockade Bo
  - end
- voice: status
  position: wargame
  text: |-
    Year 1901, income 8, bank 12
    Techs: cav 1, navy 1, subs 1, bombers 1, fighters 1
    ---
    Research artillery
    Buy 5 artillery, 3 merchants
    Place in J8
    ---
    Bank after: 4
  means:
  - tech artillery
  - build 5 artillery, 3 merchants
  - reinforce J8
- voice: status
  position: wargame
  text: Berlin defends at 5. With cavalry at 2 my K8 stack attacks at 24, so better than 4 to 1. Tech cavalry, then K8 attacks Berlin.
  means:
  - tech cavalry
  - attack K8 L8
- voice: status
  position: wargame
  text: Holding two areas, K8 and J8. No merchants yet, and my cap is 8. Tech infantry. Build 8 merchants. That leaves 4 in the bank. End turn.
  means:
  - tech infantry
  - build 8 merchants
  - end
- voice: comments
  position: wargame
  text: Tech infantry (artillery next year, for the triple). Build 6 cavalry, reinforce J8. Attack I8 from J8. Amsterdam can wait until 1902.
  means:
  - tech infantry
  - build 6 cavalry
  - reinforce J8
  - attack J8 I8
- voice: comments
  position: wargame
  text: |-
    tech navy
    blockade Cy - nothing personal, you're just closer
    I'd torpedo Bo as well, but we have a deal.
    end
  means:
  - tech navy
  - blockade Cy
  - end
- voice: comments
  position: wargame
  text: Tech cavalry. Build 10 cavalry and put them in K8. Attack K8 L8 M8. I'm stopping there for a moment to look at my losses, so don't end my turn.
  means:
  - tech cavalry
  - build 10 cavalry
  - reinforce K8
  - attack K8 L8 M8
- voice: comments
  position: wargame
  text: 'The long game is to reach Warsaw and then Moscow. This year is just about money, though: tech merchants, build 8 merchants. End my go. Good luck everyone!'
  means:
  - tech merchants
  - build 8 merchants
  - end
- voice: comments
  position: wargame
  text: |-
    tech fighters # going to mass these later
    build 5 fighters, 2 bombers # the other 5 money is saved
    dogfight Bo # mostly to see what he has
  means:
  - tech fighters
  - build 5 fighters, 2 bombers
  - dogfight Bo
- voice: second thoughts
  position: wargame
  draft:
  - tech cavalry
  - build 6 cavalry
  - reinforce K8
  - attack K8 L8
  text: Change my tech to infantry rather than cavalry, the rest is the same.
  means:
  - tech infantry
  - build 6 cavalry
  - reinforce K8
  - attack K8 L8
- voice: second thoughts
  position: wargame
  draft:
  - tech submarines
  - torpedo Bo
  - bomb Bo
  text: torpedo Cy instead of Bo, and skip the bombing
  means:
  - tech submarines
  - torpedo Cy
- voice: second thoughts
  position: wargame
  draft:
  - tech cavalry
  - build 6 cavalry
  - reinforce K8
  text: Make it 10 cavalry, not 6.
  means:
  - tech cavalry
  - build 10 cavalry
  - reinforce K8
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - build 8 infantry
  - reinforce K8
  text: On second thought the reinforcements should go to J8. Then attack I8 from J8 and end my go.
  means:
  - tech infantry
  - build 8 infantry
  - reinforce J8
  - attack J8 I8
  - end
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - attack K8 L8
  - attack J8 K9
  text: Drop the attack on K9, it isn't worth it. Just end my turn after Berlin.
  means:
  - tech infantry
  - attack K8 L8
  - end
- voice: terse
  position: wargame
  text: tech inf, 12 cav, drop at K8, K8>Berlin, end
  means:
  - tech infantry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
  - end
- voice: terse
  position: wargame
  text: Cav +1. Subs vs Bo. Bomb Cy.
  means:
  - tech cavalry
  - torpedo Bo
  - bomb Cy
- voice: terse
  position: wargame
  text: |-
    T: merchants
    B: 8 merchants
    pass
  means:
  - tech merchants
  - build 8 merchants
  - end
- voice: terse
  position: wargame
  text: tech infantry; 6 inf 6 cav to J8; J8-I8-H8
  means:
  - tech infantry
  - build 6 infantry, 6 cavalry
  - reinforce J8
  - attack J8 I8 H8
- voice: terse
  position: wargame
  text: inf tech, sweep, done
  means:
  - tech infantry
  - attack K8 L8 M8
  - attack J8 K9
  - attack L8 M9
  - attack K8 L9
  - end
- voice: roleplay
  position: wargame
  text: His Majesty's government is pleased to announce advances in infantry technology. Ten new regiments of cavalry are raised and report to K8. From there the army marches upon Berlin. God save the King!
  means:
  - tech infantry
  - build 10 cavalry
  - reinforce K8
  - attack K8 L8
- voice: roleplay
  position: wargame
  text: The Admiralty puts this year's research into submarines. *Periscopes break the grey water.* Our boats are to torpedo Bo's merchantmen, while the surface fleet blockades Cy.
  means:
  - tech submarines
  - torpedo Bo
  - blockade Cy
- voice: roleplay
  position: wargame
  text: |-
    EXTRA! EXTRA! AIRSHIPS OVER MOSCOW!

    Having improved our bomber tech, we build 4 more bombers and bomb Bo. The War Office has no further comment, and ends its go.
  means:
  - tech bombers
  - build 4 bombers
  - bomb Bo
  - end
- voice: roleplay
  position: wargame
  text: The old Marshal taps the map with his pipe. "Guns, gentlemen. Guns win wars." We research artillery and build 12 artillery, to be delivered to K8.
  means:
  - tech artillery
  - build 12 artillery
  - reinforce K8
- voice: roleplay
  position: wargame
  text: Our lancers become dragoons (tech cavalry). With sabres flashing, the host at K8 sweeps into Berlin and then on to M8, where it makes camp for the winter. End of turn.
  means:
  - tech cavalry
  - attack K8 L8 M8
  - end
- voice: phone
  position: wargame
  text: tech up infantry then spend it all on cav, put them in k8 and attack berlin
  means:
  - tech infantry
  - build 12 cavalry
  - reinforce K8
  - attack K8 L8
- voice: phone
  position: wargame
  text: Navy tech pls. Build 3 ships and blockade bo. Thats my go
  means:
  - tech navy
  - build 3 navy
  - blockade Bo
  - end
- voice: phone
  position: wargame
  text: point into cavalry, buy 5 merchents, subs go after cy 😈
  means:
  - tech cavalry
  - build 5 merchants
  - torpedo Cy
- voice: phone
  position: wargame
  text: cant look at the map rn just tech infantry save the money and end turn
  means:
  - tech infantry
  - end
- voice: phone
  position: wargame
  text: |-
    infantry tech
    k8 takes k9
    then j8 takes i8
  means:
  - tech infantry
  - attack K8 K9
  - attack J8 I8
- voice: mail
  position: wargame
  text: |-
    Dear GM,

    My orders for 1901 are as follows.

    Technology: Infantry
    Builds: 4 infantry, 6 cavalry, 2 merchants
    Reinforcements: K8
    Attacks: K8 to L8, then L8 to M8

    That ends my go.

    Regards,
    Ada
  means:
  - tech infantry
  - build 4 infantry, 6 cavalry, 2 merchants
  - reinforce K8
  - attack K8 L8 M8
  - end
- voice: mail
  position: wargame
  text: |-
    Hi Will,

    I'll put my tech point in fighters and buy five more of them. Please have them dogfight Bo, and send the bombers against Bo as well. I'll send land moves once I've seen the results.

    Ada
  means:
  - tech fighters
  - build 5 fighters
  - dogfight Bo
  - bomb Bo
- voice: mail
  position: wargame
  text: |-
    Subject: Wargame - Red

    Hello,

    Please raise my infantry tech by one. I'd like to build 7 infantry and have them arrive in J8, which should then attack I8. After that, please end my turn.

    Many thanks,
    Ada
  means:
  - tech infantry
  - build 7 infantry
  - reinforce J8
  - attack J8 I8
  - end
- voice: mail
  position: wargame
  text: |-
    > You have 12 money and one tech point.

    Thanks! The point goes on submarines. The money goes on 4 submarines and 8 merchants. Torpedo Bo, and that's me finished for the year.

    Cheers,
    Ada
  means:
  - tech submarines
  - build 4 submarines, 8 merchants
  - torpedo Bo
  - end
- voice: mail
  position: wargame
  text: |-
    Good morning,

    Cavalry tech this year, and no purchases. Swap the forces in K8 and J8, then attack I8 from J8.

    Best,
    Ada
  means:
  - tech cavalry
  - move K8 to J8
  - attack J8 I8
- voice: spreadsheet
  position: wargame
  text: "Phase\tOrder\nTech\tInfantry\nBuild\t5 Infantry, 7 Cavalry\nSea/Air\tTorpedo Bo\nReinforce\tK8\nAttack\tK8 > L8\nEnd\tyes"
  means:
  - tech infantry
  - build 5 infantry, 7 cavalry
  - torpedo Bo
  - reinforce K8
  - attack K8 L8
  - end
- voice: spreadsheet
  position: wargame
  text: |-
    Tech: artillery

    | Unit | Build | Cost |
    |---|---|---|
    | Artillery | 5 | 5 |
    | Cavalry | 4 | 4 |
    | Merchants | 3 | 3 |
    | Total | 12 | 12 |

    Deploy: K8
  means:
  - tech artillery
  - build 5 artillery, 4 cavalry, 3 merchants
  - reinforce K8
- voice: spreadsheet
  position: wargame
  text: |-
    tech,navy
    Arm,Target
    Submarines,Bo
    Navy,Cy
    Bombers,Bo
    Fighters,-
  means:
  - tech navy
  - torpedo Bo
  - blockade Cy
  - bomb Bo
- voice: spreadsheet
  position: wargame
  text: |-
    Tech = Infantry
    Attacks:
    #  From  To
    1  K8    L8
    2  L8    M8
    3  J8    J7
  means:
  - tech infantry
  - attack K8 L8 M8
  - attack J8 J7
- voice: spreadsheet
  position: wargame
  text: |-
    Type | Tech | Buy
    Infantry | - | 0
    Cavalry | +1 | 9
    Navy | - | 1
    Merchants | - | 2
    New troops go to K8
  means:
  - tech cavalry
  - build 9 cavalry, 1 navy, 2 merchants
  - reinforce K8
- voice: status
  position: wargame
  text: |-
    Red, 1901
    Money: 12
    K8: 8 infantry, 4 cavalry
    J8: 5 infantry

    Orders: tech infantry, build 8 cavalry, reinforce K8, attack Berlin from K8
  means:
  - tech infantry
  - build 8 cavalry
  - reinforce K8
  - attack K8 L8
- voice: status
  position: wargame
  text: I have 13 infantry and they're all useless at tech 0, so infantry gets the point. Income is only 8. Build 8 merchants and bank the other 4. End go.
  means:
  - tech infantry
  - build 8 merchants
  - end
- voice: status
  position: wargame
  text: |-
    **Tech:** Submarines 1 → 2
    **Treasury:** 12 → 9
    **Built:** 3 submarines
    **Naval action:** torpedo Bo
    **Land action:** none
  means:
  - tech submarines
  - build 3 submarines
  - torpedo Bo
- voice: status
  position: wargame
  text: |-
    Intel: Bo holds Moscow, Cy holds C14, neither is anywhere near me.
    Tech cavalry. Build 12 cavalry. Place them at J8. Attack I8 from J8 and continue into Amsterdam.
  means:
  - tech cavalry
  - build 12 cavalry
  - reinforce J8
  - attack J8 I8 H8
- voice: status
  position: wargame
  text: |-
    Fleet: 2 gunboats, 3 subs. Air: 2 bombers, 2 fighters.
    This year I tech air defence and build 4 air defence. The navy blockades Bo. Turn over.
  means:
  - tech air defence
  - build 4 air defence
  - blockade Bo
  - end
- voice: comments
  position: wargame
  text: Tech infantry now, artillery next year for the triple bonus. Build 10 infantry and put them in K8. Attack Berlin from there. Warsaw is the goal for 1902.
  means:
  - tech infantry
  - build 10 infantry
  - reinforce K8
  - attack K8 L8
- voice: comments
  position: wargame
  text: |-
    tech cavalry (tanks, here I come)
    torpedo Cy (nothing personal)
    attack K8 K9 (should be safe enough)
    end
  means:
  - tech cavalry
  - torpedo Cy
  - attack K8 K9
  - end
- voice: comments
  position: wargame
  text: Not going to bomb anyone yet, I'd rather not make enemies in year one. Tech merchants, build 6 merchants, end my go. I'll start on a proper navy when someone gets subs.
  means:
  - tech merchants
  - build 6 merchants
  - end
- voice: comments
  position: wargame
  text: Infantry tech, obviously. Then sweep the neutrals, as I can't be bothered to work out each attack. Don't end my go, I may want to redeploy afterwards.
  means:
  - tech infantry
  - attack K8 L8 M8
  - attack J8 K9
  - attack L8 M9
  - attack K8 L9
- voice: comments
  position: wargame
  text: Fighters are cheap and I'll want a big stack by 1905, so tech fighters and build 12 of them. No dogfights until then.
  means:
  - tech fighters
  - build 12 fighters
- voice: second thoughts
  position: wargame
  draft:
  - tech cavalry
  - build 6 cavalry
  - reinforce K8
  - attack K8 L8
  text: Change my tech to infantry rather than cavalry, everything else as before.
  means:
  - tech infantry
  - build 6 cavalry
  - reinforce K8
  - attack K8 L8
- voice: second thoughts
  position: wargame
  draft:
  - tech submarines
  - torpedo Bo
  - bomb Bo
  text: torpedo Cy instead of Bo, and forget the bombing
  means:
  - tech submarines
  - torpedo Cy
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - build 6 cavalry
  - reinforce K8
  text: Let's make it 10 cavalry, not 6. And they should arrive in J8.
  means:
  - tech infantry
  - build 10 cavalry
  - reinforce J8
- voice: second thoughts
  position: wargame
  draft:
  - tech infantry
  - attack K8 L8 M8
  text: M8 is pushing my luck. Stop at Berlin and end my go there.
  means:
  - tech infantry
  - attack K8 L8
  - end
- voice: second thoughts
  position: wargame
  draft:
  - tech navy
  - build 4 merchants
  text: Oops, I forgot about the ships. Add a blockade of Bo, then end turn.
  means:
  - tech navy
  - build 4 merchants
  - blockade Bo
  - end
