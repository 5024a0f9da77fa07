# Whole messages, and what each means. Model-written and model-labelled, without sight of the reader.
# score.py describes the fields.

- voice: plans
  position: warlocks-fire
  text: |-
    Turn 6:
    summon hellhound
    lab in EH
    Turn 7:
    research Magic II
    EH -> UR
  means:
    - summon hellhound
    - build laboratory in East Heor

- voice: status
  position: warlocks-fire
  text: |-
    Temples in East Heor and North Heor
    Army in South Zeth takes Zeth

    After this turn I should have:
    5 provinces
    3 temples
    50% piety
  means:
    - build temple in East Heor
    - build temple in North Heor
    - move 1 army from South Zeth to Zeth

- voice: status
  position: warlocks-fire
  text: |-
    Ada, Fire/Vutar, Turn 6
    Mana 19/19 (+7/turn)
    Research: Attunement I (5/20)
    Armies: 4/5

    donate 15
    build lab in South Zeth
  means:
    - donate 15
    - build laboratory in South Zeth

- voice: mail
  position: warlocks-fire
  text: |-
    research Magic II
    donate 12

    --
    Ada the Red | Warlock of East Heor
    "Build a keep, and they will come."
  means:
    - research Magic II
    - donate 12

- voice: mail
  position: warlocks-fire
  text: |-
    [spoiler=Orders]
    Build Temple in Heor
    Donate 4
    [/spoiler]
    ____________________
    Currently playing: Warlocks of Magica, Romans at War
  means:
    - build temple in Heor
    - donate 4

- voice: role-play
  position: warlocks-storm
  text: |-
    *Ada says nothing. Lightning flickers along the battlements, and in the village below the people pray.*
  means: []

- voice: status
  position: warlocks-fire
  text: |-
    Orders:
    Move 1 army from South Zeth to Zeth
    Pray

    Accounts:
    19 - 10 (prayer) = 9
    Income +7, upkeep -11
    Piety 20%
  means:
    - move 1 army from South Zeth to Zeth
    - pray

- voice: terse
  position: warlocks-fire
  text: |-
    - SZ army to Zeth
    - both hellhounds to North Ryn
    - new army at the tower
  means:
    - move 1 army from South Zeth to Zeth
    - move 2 hellhounds from East Heor to North Ryn
    - raise army at East Heor

- voice: mail
  position: warlocks-fire
  text: |-
    Subject: Re: Warlocks turn 6

    Summon one Hellhound and build a Laboratory in North Heor, please.

    Best regards,
    Ada

    -----Original Message-----
    From: Ada
    Sent: Monday 14 March
    Subject: Warlocks turn 5

    raise army at Heor
    move 1 army from East Heor to South Zeth
  means:
    - summon hellhound
    - build laboratory in North Heor

- voice: terse
  position: warlocks-fire
  text: |-
    1. Raise an army at my tower
    2. Build a temple in EH and H
    3. Donate everything left
  means:
    - raise army at East Heor
    - build temple in East Heor
    - build temple in Heor
    - donate all

- voice: spreadsheet
  position: warlocks-fire
  text: |-
    #	Order	Notes
    1	move 1 army from SZ to Z	empty, free land
    2	move 2 hellhounds from EH to NR	
    3	research Mana Well	for the income
  means:
    - move 1 army from South Zeth to Zeth
    - move 2 hellhounds from East Heor to North Ryn
    - research Mana Well

- voice: terse
  position: warlocks-storm
  text: |-
    Summon Thunderwyrm
    Build 2 mana generators, one in West Kesh and one in Kesh
  means:
    - summon thunderwyrm
    - build generator in West Kesh
    - build generator in Kesh

- voice: role-play
  position: warlocks-fire
  text: |-
    Captain Brannock: My lady, the men want to disband and go home for the harvest.
    Ada: Then give them something to be proud of.

    Research Warcraft I
    Raise an Army at the Keep in Heor
    Build a Keep in South Zeth
  means:
    - research Warcraft I
    - raise army at Heor
    - build keep in South Zeth

- voice: second thoughts
  position: warlocks-fire
  draft:
    - move 1 army from South Zeth to Zeth
    - donate 5
  text: |-
    send the South Zeth army to Lower Zeth instead
  means:
    - move 1 army from South Zeth to Lower Zeth
    - donate 5

- voice: second thoughts
  position: warlocks-storm
  draft:
    - build generator in Kesh
    - cast Insight
  text: |-
    sorry, the generator should go in West Kesh, not Kesh
  means:
    - build generator in West Kesh
    - cast Insight

- voice: role-play
  position: warlocks-storm
  text: |-
    The Archivist coughed. "We could demolish the generator in North Kesh, Magister, and use the stone."

    "We could also demolish you, Pell."

    ORDERS
    1) Build Laboratory in West Kesh
    2) Cast Insight
  means:
    - build laboratory in West Kesh
    - cast Insight

- voice: chat
  position: warlocks-fire
  text: |-
    Not ready yet, still talking to Cy. For now just raise an army at East Heor.
  means:
    - raise army at East Heor

- voice: role-play
  position: warlocks-fire
  text: |-
    Ada paces the war room. "Attack West Heor," says the general. "Build a keep," says the mason. "Harvest the node," whispers something under the floor. She sends them all away and goes to bed.

    (orders tomorrow, sorry, long day)
  means: []

- voice: second thoughts
  position: warlocks-fire
  draft:
    - build laboratory in South Zeth
    - summon hellhound
  text: |-
    build a keep in South Zeth instead of the lab
  means:
    - build keep in South Zeth
    - summon hellhound

- voice: spreadsheet
  position: warlocks-fire
  text: |-
    Action	What	From	To
    Raise	Army	East Heor	
    Move	2 armies	Heor	West Heor
    Build	Laboratory	East Heor	
  means:
    - raise army at East Heor
    - move 2 armies from Heor to West Heor
    - build laboratory in East Heor

- voice: second thoughts
  position: warlocks-fire
  text: |-
    Old orders:
    move 2 armies from Heor to West Heor
    raise army at Heor

    New orders:
    move 2 armies from Heor to Lower Heor
    raise army at East Heor
  means:
    - move 2 armies from Heor to Lower Heor
    - raise army at East Heor

- voice: role-play
  position: warlocks-storm
  text: |-
    **Story**
    The wyrm had eaten the last of the goats. Ada sighed. West Corth, she recalled, was famous for its goats.

    **Actions**
    Thunderwyrm moves from Kesh to West Corth
    Donate 5 Mana

    **Notes**
    Keep an eye on Upper Kesh.
  means:
    - move 1 thunderwyrm from Kesh to West Corth
    - donate 5

- voice: second thoughts
  position: warlocks-fire
  draft:
    - research Magic II
    - donate 10
  text: |-
    changed my mind, research Warcraft I
    ready
  means:
    - research Warcraft I
    - donate 10
  ready: true

- voice: phone
  position: warlocks-fire
  text: |-
    move 2 hellhounds form east heor to north ryn
  means:
    - move 2 hellhounds from East Heor to North Ryn

- voice: second thoughts
  position: warlocks-fire
  draft:
    - raise army at East Heor
    - move 2 armies from Heor to West Heor
  text: |-
    oh and I forgot: generator in Heor
  means:
    - raise army at East Heor
    - move 2 armies from Heor to West Heor
    - build generator in Heor

- voice: phone
  position: warlocks-storm
  text: |-
    who owns corth? is it worth attacking
  means: []

- voice: role-play
  position: warlocks-fire
  text: |-
    From the journal of Ada the Red, Summer of the second year:

    Slept badly. The apprentices blew up the laboratory in Heor again, or very nearly. I must find cleverer apprentices.

    ---
    Donate 8 mana to research
    Build Laboratory at my Tower
  means:
    - donate 8
    - build laboratory in East Heor

- voice: role-play
  position: warlocks-storm
  text: |-
    O Seios, keeper of the nine books, look kindly on your servant! Strike down my enemies, and raise up my scholars!

    Orders: Grand Prayer; build Temple in West Kesh
  means:
    - pray
    - build temple in West Kesh

- voice: second thoughts
  position: warlocks-fire
  text: |-
    move 1 army from SZ to Z
    build temple in Heor
    wait no, vault in Heor instead
  means:
    - move 1 army from South Zeth to Zeth
    - build vault in Heor

- voice: chat
  position: warlocks-fire
  text: |-
    What happens if I harvest South Zeth with a full mana pool?
  means: []

- voice: role-play
  position: warlocks-fire
  text: |-
    "Tear down the temple!" the mob screams. Ada merely smiles and has the ringleaders fed to the hounds.

    **Orders**
    Build a Mana Generator in South Zeth
    Research Magic II
  means:
    - build generator in South Zeth
    - research Magic II

- voice: phone
  position: warlocks-fire
  text: |-
    Build a vault in Heor. Donate the rest of my mana

    Sent from my iPhone
  means:
    - build vault in Heor
    - donate all

- voice: terse
  position: warlocks-fire
  text: |-
    research magic 2, donate 10
  means:
    - research Magic II
    - donate 10

- voice: terse
  position: warlocks-fire
  text: |-
    raise army EH
    2 armies H -> WH
    lab EH
  means:
    - raise army at East Heor
    - move 2 armies from Heor to West Heor
    - build laboratory in East Heor

- voice: mail
  position: warlocks-storm
  text: |-
    [QUOTE=Bo;48213]
    harvest West Kesh
    disband 1 thunderwyrm in Kesh
    ...and then we can talk about peace.
    [/QUOTE]

    No.

    Move 2 armies from Kesh to West Corth
  means:
    - move 2 armies from Kesh to West Corth

- voice: status
  position: warlocks-storm
  text: |-
    Bolt on Upper Kesh [4 mana]
    Unmake on Upper Kesh [6 mana]
    Donate 5
    15 - 4 - 6 - 5 = 0
  means:
    - cast Bolt on Upper Kesh
    - cast Unmake on Upper Kesh
    - donate 5

- voice: mail
  position: warlocks-fire
  text: |-
    Hi,

    Here are my orders for turn 6:

    Raise army at East Heor
    Move 2 armies from Heor to West Heor

    Thanks,
    Ada

    On Tuesday, Ada wrote:
    > research Warcraft I
    > demolish temple in South Zeth
  means:
    - raise army at East Heor
    - move 2 armies from Heor to West Heor

- voice: spreadsheet
  position: warlocks-fire
  text: |-
    build	generator	SZ
    build	vault	NH
  means:
    - build generator in South Zeth
    - build vault in North Heor

- voice: phone
  position: warlocks-storm
  text: |-
    research attunement 1
    mana gen in west kesh
    gotta run ✌️
  means:
    - research Attunement I
    - build generator in West Kesh

- voice: phone
  position: warlocks-storm
  text: |-
    /order raise army; move 1 army from kesh to corth
  means:
    - raise army at Kesh
    - move 1 army from Kesh to Corth

- voice: second thoughts
  position: warlocks-fire
  draft:
    - build temple in Heor
    - build generator in East Heor
    - raise army at Heor
  text: |-
    scratch the temple
  means:
    - build generator in East Heor
    - raise army at Heor

- voice: status
  position: warlocks-fire
  text: |-
    Mana: 19
    Summon 2 Hellhounds (-8)
    Cast Kindle on West Heor (-4)
    Move 2 armies from Heor to West Heor
    Mana left: 7
  means:
    - summon 2 hellhounds
    - cast Kindle on West Heor
    - move 2 armies from Heor to West Heor

- voice: comments
  position: warlocks-fire
  text: |-
    raise army at Heor
    # summon 2 hellhounds
    move 1 army from EH to NR
    // build vault in Heor
  means:
    - raise army at Heor
    - move 1 army from East Heor to North Ryn

- voice: phone
  position: warlocks-fire
  text: |-
    rasie army at tower
    biuld temple in north heor
    research crystal craft 1
  means:
    - raise army at East Heor
    - build temple in North Heor
    - research Crystalcraft I

- voice: terse
  position: warlocks-fire
  text: |-
    EH -> UR
    build keep in UR
  means:
    - move 1 army, 2 hellhounds from East Heor to Upper Ryn
    - build keep in Upper Ryn

- voice: status
  position: warlocks-fire
  text: |-
    ```
    Provinces: EH, H, SZ, NH
    Units: 2 Hellhounds (EH)
    Heroes: Maya (General)
    ```
    raise army in Heor
    hellhounds from EH to UR
  means:
    - raise army at Heor
    - move 2 hellhounds from East Heor to Upper Ryn

- voice: mail
  position: warlocks-storm
  text: |-
    Hello all,

    Raise an army at Kesh.
    Build a keep in Kesh.
    Cast Bolt on Upper Kesh.

    Regards,
    Ada

    On Mon, 3 May 2027 at 09:14, Turnwarden <gm@example.com> wrote:
    > Your orders for last turn were:
    > summon thunderwyrm
    > build temple in Kesh
  means:
    - raise army at Kesh
    - build keep in Kesh
    - cast Bolt on Upper Kesh

- voice: role-play
  position: warlocks-fire
  text: |-
    IC: The harvest in South Zeth was poor this year, and the priests blame my lack of faith. Very well. Let them have their temple.

    OOC: build temple in North Heor, and pray to Vutar.
  means:
    - build temple in North Heor
    - pray

- voice: phone
  position: warlocks-fire
  text: |-
    summon 2 hell hounds
    ready 👍
  means:
    - summon 2 hellhounds
  ready: true

- voice: chat
  position: warlocks-storm
  text: |-
    gg Bo, that was a lucky roll 😅
  means: []

- voice: role-play
  position: warlocks-fire
  text: |-
    🔥 **THE ASHEN COURT, TURN 6** 🔥
    Drums. Drums in the deep valleys, and the crows gathering.

    ⚔️ Move 2 armies from Heor to West Heor
    ✨ Cast War Drums on West Heor
    📚 Donate 5
  means:
    - cast War Drums on West Heor
    - move 2 armies from Heor to West Heor
    - donate 5

- voice: phone
  position: warlocks-fire
  text: |-
    move 2 armies from hero to west hero
    cast kindle on west hero
  means:
    - move 2 armies from Heor to West Heor
    - cast Kindle on West Heor

- voice: plans
  position: warlocks-fire
  text: |-
    This turn:
    raise army at East Heor
    build generator in East Heor

    Next turn:
    move 2 armies from Heor to West Heor
    summon 2 hellhounds
  means:
    - raise army at East Heor
    - build generator in East Heor

- voice: role-play
  position: warlocks-storm
  text: |-
    Deep beneath the tower an egg the size of a barn begins to crack. The servants flee. The armies, wisely, find somewhere else to be.

    ||summon a thunderwyrm||
    ||move 2 armies from Kesh to Upper Corth||
  means:
    - summon thunderwyrm
    - move 2 armies from Kesh to Upper Corth

- voice: terse
  position: warlocks-storm
  text: |-
    research Low Magic II
    donate all remaining mana
  means:
    - research Magic II
    - donate all

- voice: terse
  position: warlocks-storm
  text: |-
    Cast Unmake at Upper Kesh. Attack Upper Kesh with the Thunderwyrm from Kesh and the army from North Kesh.
  means:
    - cast Unmake on Upper Kesh
    - move 1 thunderwyrm from Kesh to Upper Kesh
    - move 1 army from North Kesh to Upper Kesh

- voice: status
  position: warlocks-storm
  text: |-
    Name: Ada
    School: Storm
    Deity: Seios
    Tower: Kesh
    Project: Library

    Orders:
    Raise Army
    Build Mana Generator in Kesh
  means:
    - raise army at Kesh
    - build generator in Kesh

- voice: role-play
  position: warlocks-fire
  text: |-
    A herald in scarlet rides out at dawn.

    Proclaim: Let all Magica know that **Zeth is mine**.

    Move 1 army from South Zeth to Zeth
  means:
    - say Let all Magica know that **Zeth is mine**.
    - move 1 army from South Zeth to Zeth

- voice: second thoughts
  position: warlocks-fire
  draft:
    - raise army at East Heor
    - build laboratory in North Heor
  text: |-
    no, the vault instead
  means:
    - raise army at East Heor
    - build vault in North Heor

- voice: terse
  position: warlocks-fire
  text: |-
    Raise at Heor. Generators in SZ and H.
  means:
    - raise army at Heor
    - build generator in South Zeth
    - build generator in Heor

- voice: second thoughts
  position: warlocks-fire
  text: |-
    raise army at East Heor
    ~~build lab in South Zeth~~ build generator in South Zeth
  means:
    - raise army at East Heor
    - build generator in South Zeth

- voice: second thoughts
  position: warlocks-fire
  draft:
    - move 2 armies from Heor to West Heor
    - cast Kindle on West Heor
    - raise army at East Heor
  text: |-
    Cold feet. Cancel the attack on West Heor and cancel Kindle.
  means:
    - raise army at East Heor

- voice: phone
  position: warlocks-fire
  text: |-
    Summon a hellhound
    Move an army from eh to ur
    Lol Bo is going to hate this
  means:
    - summon hellhound
    - move 1 army from East Heor to Upper Ryn

- voice: role-play
  position: warlocks-storm
  text: |-
    Thunder rolled over Kesh. "Bo thinks his seals are safe in Upper Kesh," Ada murmured, and raised one finger.

    Cast Bolt on Upper Kesh
    Raise an Army
  means:
    - cast Bolt on Upper Kesh
    - raise army at Kesh

- voice: second thoughts
  position: warlocks-storm
  draft:
    - build temple in West Kesh
    - raise army at Kesh
  text: |-
    take the temple out
  means:
    - raise army at Kesh

- voice: spreadsheet
  position: warlocks-fire
  text: |-
    Order	Mana
    summon 2 hellhounds	8
    cast Kindle on West Heor	4
    donate 7	7
    Total	19
  means:
    - summon 2 hellhounds
    - cast Kindle on West Heor
    - donate 7

- voice: phone
  position: warlocks-fire
  text: |-
    send the army in sz to zeth pls
    also raise one in heor
    thx
  means:
    - move 1 army from South Zeth to Zeth
    - raise army at Heor

- voice: terse
  position: warlocks-fire
  text: |-
    harvest the node in South Zeth
    switch research to Warcraft I
    ready
  means:
    - harvest South Zeth
    - research Warcraft I
  ready: true

- voice: terse
  position: warlocks-fire
  text: |-
    Grand Prayer
    1 army Heor to Lower Heor
    1 army Heor to North Ryn
  means:
    - pray
    - move 1 army from Heor to Lower Heor
    - move 1 army from Heor to North Ryn

- voice: terse
  position: warlocks-fire
  text: |-
    disband the army in SZ
    dismiss Maya
  means:
    - disband 1 army in South Zeth
    - dismiss Maya

- voice: phone
  position: warlocks-storm
  text: |-
    cast bolt on upper kesh then move 2 armies from kesh to upper kesh
  means:
    - cast Bolt on Upper Kesh
    - move 2 armies from Kesh to Upper Kesh

- voice: status
  position: warlocks-fire
  text: |-
    Just for my own notes:
    Mana: 19
    Heor: 2 armies, Keep, Lab
    East Heor: 1 army, 2 hellhounds
  means: []

- voice: mail
  position: warlocks-storm
  text: |-
    > Do you still want to attack Upper Kesh?
    Not this turn.

    > Any other orders?
    Cast Insight
    Move 1 army from North Kesh to Kesh
  means:
    - cast Insight
    - move 1 army from North Kesh to Kesh

- voice: second thoughts
  position: warlocks-storm
  draft:
    - raise army at Kesh
    - build keep in North Kesh
  text: |-
    hmm, thinking about dropping the keep but I'll leave it for now
  means:
    - raise army at Kesh
    - build keep in North Kesh

- voice: phone
  position: warlocks-fire
  text: |-
    raise army in east hero and build a lab there
  means:
    - raise army at East Heor
    - build laboratory in East Heor

- voice: terse
  position: warlocks-fire
  text: |-
    say We come in peace
    SZ -> Z
    lab in SZ
  means:
    - say We come in peace
    - move 1 army from South Zeth to Zeth
    - build laboratory in South Zeth

- voice: terse
  position: warlocks-fire
  text: |-
    demolish temple SZ, build keep SZ
  means:
    - demolish temple in South Zeth
    - build keep in South Zeth

- voice: mail
  position: warlocks-fire
  text: |-
    [quote="Bo"]You should harvest South Zeth and summon 4 hellhounds[/quote]
    Nice try.

    Build Mana Generator in East Heor
    Build Mana Generator in South Zeth
  means:
    - build generator in East Heor
    - build generator in South Zeth

- voice: plans
  position: warlocks-fire
  text: |-
    Move 1 army from South Zeth to Zeth. Donate 6. Next turn I'll build a keep in Zeth and probably harvest the node.
  means:
    - move 1 army from South Zeth to Zeth
    - donate 6

- voice: phone
  position: warlocks-storm
  text: |-
    hey can you move my army in north kesh to upper jarn
  means:
    - move 1 army from North Kesh to Upper Jarn

- voice: mail
  position: warlocks-fire
  text: |-
    Dear GM,

    Apologies for the delay. This turn I would like to:

      * raise an army at my tower
      * cast Kindle on West Heor
      * attack West Heor with both armies from Heor

    That's all, I'm ready.
  means:
    - raise army at East Heor
    - cast Kindle on West Heor
    - move 2 armies from Heor to West Heor
  ready: true

- voice: phone
  position: warlocks-fire
  text: |-
    sorry im at work, will send orders tonight
  means: []

- voice: role-play
  position: warlocks-fire
  text: |-
    *Ada stands on the balcony, watching smoke curl over the western hills.*

    "They have mocked us for the last time," she whispers.

    Raise an army at East Heor.
    Move 2 armies from Heor to West Heor.
  means:
    - raise army at East Heor
    - move 2 armies from Heor to West Heor

- voice: comments
  position: warlocks-storm
  text: |-
    cast Insight
    ;move 2 armies from Kesh to Upper Kesh
    build temple in North Kesh -- for piety
  means:
    - cast Insight
    - build temple in North Kesh

- voice: second thoughts
  position: warlocks-storm
  draft:
    - donate 5
    - raise army at Kesh
  text: |-
    donate 9 instead
  means:
    - donate 9
    - raise army at Kesh

- voice: role-play
  position: warlocks-storm
  text: |-
    "Sound the muster," said the Storm Queen, "and fetch me the book with the black clasp."

    Raise army at Kesh. Move the North Kesh army to West Kesh. Research Wardstone.

    ready
  means:
    - raise army at Kesh
    - move 1 army from North Kesh to West Kesh
    - research Wardstone
  ready: true

- voice: role-play
  position: warlocks-fire
  text: |-
    *cracks knuckles*
    Time to pay the Rynnish a visit.
    Everything in East Heor marches on Upper Ryn.
    Ready!
  means:
    - move 1 army, 2 hellhounds from East Heor to Upper Ryn
  ready: true

- voice: role-play
  position: warlocks-fire
  text: |-
    Maya knelt before the throne. "Dismiss me if I fail you," she said. "I will take West Heor or die in the mud."

    [b]Orders:[/b]
    Cast Kindle on West Heor
    Move Maya and 2 armies from Heor to West Heor
    Raise army in Heor

    And so the war began.
  means:
    - cast Kindle on West Heor
    - move 2 armies and Maya from Heor to West Heor
    - raise army at Heor

- voice: phone
  position: warlocks-storm
  text: |-
    summon thunder worm
    raise army
  means:
    - summon thunderwyrm
    - raise army at Kesh

- voice: status
  position: warlocks-fire
  text: |-
    **Status**
    East Heor: Tower, Vault
    Heor: Keep, Laboratory
    South Zeth: Temple, Node
    North Heor: Generator

    **Orders**
    Raise army at East Heor
    Build generator in East Heor
  means:
    - raise army at East Heor
    - build generator in East Heor

- voice: role-play
  position: warlocks-storm
  text: |-
    Ada dips her quill, thinks, and writes a single line.

    say Bo, you have until winter to leave Upper Kesh.
    build keep in North Kesh
  means:
    - say Bo, you have until winter to leave Upper Kesh.
    - build keep in North Kesh

- voice: status
  position: warlocks-storm
  text: |-
    Holdings
    Kesh - temple, 2 armies, 1 thunderwyrm
    North Kesh - generator, 1 army
    West Kesh - node

    Moves
    1 army from Kesh to Upper Corth

    Builds
    Keep in West Kesh
  means:
    - move 1 army from Kesh to Upper Corth
    - build keep in West Kesh

- voice: terse
  position: warlocks-fire
  text: |-
    Raise: East Heor
    Research: Mysticism I
    Build: Mana Generator (East Heor), Laboratory (North Heor)
  means:
    - raise army at East Heor
    - research Mysticism I
    - build generator in East Heor
    - build laboratory in North Heor

- voice: role-play
  position: warlocks-fire
  text: |-
    The kennels are restless tonight. Old Gorm, who has kept them for forty years, says he has never seen the beasts so hungry.

    "Shall I summon three more, mistress?"
    "One will do, Gorm. We are not made of mana."

    Orders:
    - Summon 1 Hellhound
    - Move 2 Hellhounds from East Heor to Lower Zeth
  means:
    - summon hellhound
    - move 2 hellhounds from East Heor to Lower Zeth

- voice: terse
  position: warlocks-fire
  text: |-
    Maya leads 2 armies from Heor into West Heor
    War Drums on West Heor
  means:
    - move 2 armies and Maya from Heor to West Heor
    - cast War Drums on West Heor

- voice: second thoughts
  position: warlocks-fire
  draft:
    - harvest South Zeth
    - raise army at East Heor
  text: |-
    don't harvest South Zeth after all
  means:
    - raise army at East Heor

- voice: second thoughts
  position: warlocks-storm
  draft:
    - summon thunderwyrm
    - build vault in Kesh
  text: |-
    cancel the summon, I'll pray instead
    ready
  means:
    - build vault in Kesh
    - pray
  ready: true

- voice: mail
  position: warlocks-storm
  text: |-
    Build laboratories in Kesh and West Kesh, and donate 10 mana.

    Get Outlook for Android
  means:
    - build laboratory in Kesh
    - build laboratory in West Kesh
    - donate 10

- voice: second thoughts
  position: warlocks-fire
  draft:
    - raise army at East Heor
    - summon 2 hellhounds
    - build vault in Heor
  text: |-
    Ignore my earlier orders. New orders:
    raise army at Heor
    build generator in South Zeth
  means:
    - raise army at Heor
    - build generator in South Zeth

- voice: terse
  position: warlocks-storm
  text: |-
    army from North Kesh takes Upper Jarn
    raise army
    Ready.
  means:
    - move 1 army from North Kesh to Upper Jarn
    - raise army at Kesh
  ready: true

- voice: phone
  position: warlocks-storm
  text: |-
    Cast insight and donate 6
    Ok ready
  means:
    - cast Insight
    - donate 6
  ready: true

- voice: comments
  position: warlocks-fire
  text: |-
    build keep in SZ (Bo is getting close)
    move 2 hellhounds from EH to SZ # to guard the node
  means:
    - build keep in South Zeth
    - move 2 hellhounds from East Heor to South Zeth

- voice: second thoughts
  position: warlocks-fire
  draft:
    - raise army at East Heor
    - build laboratory in East Heor
  text: |-
    remove the lab
  means:
    - raise army at East Heor

- voice: spreadsheet
  position: warlocks-storm
  text: |-
    Turn	Order
    10	Raise army at Kesh
    10	Move 1 thunderwyrm from Kesh to Upper Kesh
    10	Move 1 army from North Kesh to Upper Kesh
    10	Cast Bolt on Upper Kesh
  means:
    - raise army at Kesh
    - move 1 thunderwyrm from Kesh to Upper Kesh
    - move 1 army from North Kesh to Upper Kesh
    - cast Bolt on Upper Kesh

- voice: terse
  position: warlocks-fire
  text: |-
    2 hellhounds summoned please
    vault in NH
    done
  means:
    - summon 2 hellhounds
    - build vault in North Heor
  ready: true

- voice: spreadsheet
  position: warlocks-storm
  text: |-
    Opening mana	15
    Summon Thunderwyrm	-7
    Cast Insight	-4
    Closing mana	4
  means:
    - summon thunderwyrm
    - cast Insight

- voice: terse
  position: warlocks-storm
  text: |-
    raise, insight, lab in Kesh
  means:
    - raise army at Kesh
    - cast Insight
    - build laboratory in Kesh

- voice: second thoughts
  position: warlocks-fire
  draft:
    - summon 2 hellhounds
    - raise army at East Heor
  text: |-
    actually make that 1 hellhound
  means:
    - summon hellhound
    - raise army at East Heor

- voice: terse
  position: warlocks-fire
  text: |-
    summon hellhound; kindle WH; attack WH with 2 armies from H
  means:
    - summon hellhound
    - cast Kindle on West Heor
    - move 2 armies from Heor to West Heor

- voice: phone
  position: warlocks-fire
  text: |-
    on the bus so quick one
    research magic ii
    build generator in south zeth
  means:
    - research Magic II
    - build generator in South Zeth

- voice: terse
  position: warlocks-storm
  text: |-
    1 army K > C
    1 army K > WC
  means:
    - move 1 army from Kesh to Corth
    - move 1 army from Kesh to West Corth

- voice: plans
  position: warlocks-storm
  text: |-
    build lab in Kesh
    raise army

    Plan for later: cast Tempest once I have Magic II, then take Upper Kesh.
  means:
    - build laboratory in Kesh
    - raise army at Kesh

- voice: role-play
  position: warlocks-storm
  text: |-
    It was not a decision she took lightly. Her mother had found that node, and her grandmother had died for it.
    But Bo was at the gate.

    - harvest West Kesh
    - summon two Thunderwyrms
  means:
    - harvest West Kesh
    - summon 2 thunderwyrms

- voice: mail
  position: warlocks-storm
  text: |-
    Summon 1 Thunderwyrm
    Research Battlements

    P.S. I'm away next week, so I may be late with turn 11.
  means:
    - summon thunderwyrm
    - research Battlements

- voice: second thoughts
  position: warlocks-fire
  draft:
    - raise army at East Heor
    - donate 5
    - build keep in North Heor
    - summon hellhound
  text: |-
    delete lines 2 and 4
  means:
    - raise army at East Heor
    - build keep in North Heor

- voice: spreadsheet
  position: warlocks-fire
  text: |-
    | Pieces | From | To |
    |---|---|---|
    | 1 army | Heor | Lower Heor |
    | 1 army | Heor | North Ryn |
  means:
    - move 1 army from Heor to Lower Heor
    - move 1 army from Heor to North Ryn

- voice: role-play
  position: warlocks-fire
  text: |-
    The people of Lower Zeth have lived too long without a queen. I intend to correct this.

    I send the army in South Zeth to Lower Zeth, and I build a Mana Generator in Lower Zeth.
  means:
    - move 1 army from South Zeth to Lower Zeth
    - build generator in Lower Zeth

- voice: chat
  position: warlocks-fire
  draft:
    - raise army at East Heor
    - build generator in Heor
  text: |-
    Looks good, I'm done
  means:
    - raise army at East Heor
    - build generator in Heor
  ready: true

- voice: mail
  position: warlocks-fire
  text: |-
    > Turn 6 is open. Orders are due Friday.
    > Ada: 19 Mana, 4 provinces

    Move the army in South Zeth to Zeth.
    Raise an army in Heor.

    Cheers
    A.
  means:
    - move 1 army from South Zeth to Zeth
    - raise army at Heor

- voice: role-play
  position: warlocks-fire
  text: |-
    _The node screams as she drinks it dry._

    Harvest South Zeth
    Summon 3 hellhounds

    _Somewhere far to the south, Bo wakes in a cold sweat._
  means:
    - harvest South Zeth
    - summon 3 hellhounds

- voice: mail
  position: warlocks-fire
  text: |-
    > raise army at East Heor
    > build vault in Heor

    Was this what I sent last turn? I can't remember.
  means: []

- voice: role-play
  position: warlocks-fire
  text: |-
    ~ Chapter VI: Embers ~

    Rain fell on the Tower for nine days. On the tenth, the Warlock came down the stairs with her boots on.

    My orders:
    raise army at East Heor
    move 1 army from East Heor to North Ryn
    build mana generator in Heor
  means:
    - raise army at East Heor
    - move 1 army from East Heor to North Ryn
    - build generator in Heor

- voice: plans
  position: warlocks-storm
  text: |-
    Last turn I built a temple in Kesh, which did nothing for me. This turn, move 1 army from North Kesh to Upper Jarn.
  means:
    - move 1 army from North Kesh to Upper Jarn

- voice: terse
  position: warlocks-storm
  text: |-
    bolt UK
    K -> UK
  means:
    - cast Bolt on Upper Kesh
    - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh

- voice: phone
  position: warlocks-fire
  text: |-
    i’ll move 1 army from heor to lower heor and build a generator in lower heor
  means:
    - move 1 army from Heor to Lower Heor
    - build generator in Lower Heor

- voice: phone
  position: warlocks-fire
  text: |-
    pray 🙏
    raise army at east heor
    im done
  means:
    - pray
    - raise army at East Heor
  ready: true

- voice: second thoughts
  position: warlocks-storm
  draft:
    - cast Bolt on Upper Kesh
    - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
    - raise army at Kesh
  text: |-
    remove 2
    move 2 armies from Kesh to Corth
  means:
    - cast Bolt on Upper Kesh
    - raise army at Kesh
    - move 2 armies from Kesh to Corth

- voice: terse
  position: warlocks-storm
  text: |-
    temples in NK and WK
    pray to Seios
  means:
    - build temple in North Kesh
    - build temple in West Kesh
    - pray

- voice: phone
  position: warlocks-storm
  text: |-
    lab in north mesh
    vault in kesh
  means:
    - build laboratory in North Kesh
    - build vault in Kesh

- voice: spreadsheet
  position: warlocks-storm
  text: |-
    Build	Magic Vault	West Kesh
    Build	Laboratory	North Kesh
    Research	Far Spire	
  means:
    - build vault in West Kesh
    - build laboratory in North Kesh
    - research Far Spire

- voice: mail
  position: warlocks-fire
  text: |-
    Bo said:
    > move your hounds to Upper Ryn and I'll leave Zeth alone

    Not a chance.

    move 2 hellhounds from EH to LZ
    build keep in SZ
  means:
    - move 2 hellhounds from East Heor to Lower Zeth
    - build keep in South Zeth

- voice: second thoughts
  position: warlocks-fire
  draft:
    - raise army at East Heor
    - build laboratory in East Heor
    - move 2 armies from Heor to West Heor
  text: |-
    remove 3
  means:
    - raise army at East Heor
    - build laboratory in East Heor

- voice: terse
  position: warlocks-fire
  text: |-
    T6
    Raise @ Heor
    Maya + 2 armies H > WH
    Kindle WH
    Gen SZ, lab NH
  means:
  - raise army at Heor
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  - build generator in South Zeth
  - build laboratory in North Heor
- voice: terse
  position: warlocks-fire
  text: |-
    Hounds: one to North Ryn, one to Upper Ryn.
    SZ army takes Zeth.
    10 mana into research.
    Done.
  means:
  - move 1 hellhound from East Heor to North Ryn
  - move 1 hellhound from East Heor to Upper Ryn
  - move 1 army from South Zeth to Zeth
  - donate 10
  ready: true
- voice: terse
  position: warlocks-fire
  text: |-
    Summon: Hellhound x1
    Recruit: army (tower)
    Construction: Keep (South Zeth), Temple (East Heor)
    Moves: none
  means:
  - summon hellhound
  - raise army at East Heor
  - build keep in South Zeth
  - build temple in East Heor
- voice: terse
  position: warlocks-fire
  text: |-
    Attack West Heor with both Heor armies, War Drums on it. Both hellhounds up to Heor.
  means:
  - move 2 armies from Heor to West Heor
  - cast War Drums on West Heor
  - move 2 hellhounds from East Heor to Heor
- voice: roleplay
  position: warlocks-fire
  text: |-
    The envoy from West Heor came back without his boots. Ada regarded his bare feet for some time.

    "They were good boots," she said at last. "Fetch the general."

    Maya leads the two armies in Heor against West Heor. I cast Kindle on West Heor, and raise a new army at Heor.

    By dawn the whole valley smelled of pitch.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  - raise army at Heor
- voice: roleplay
  position: warlocks-fire
  text: |-
    *Smoke curls from the upper windows of the tower. Something has exploded again.*

    "Mistress, the apprentices beg for a proper place to work."
    "Then they shall have one, if only to spare my curtains."

    OOC: build a lab in East Heor and a generator in South Zeth, and donate 8 mana.
  means:
  - build laboratory in East Heor
  - build generator in South Zeth
  - donate 8
- voice: roleplay
  position: warlocks-fire
  text: |-
    The kennel doors groan open. Ada sends both hellhounds from East Heor into Lower Zeth, and summons another hellhound to take their place by the hearth.

    Proclamation: Lower Zeth is under my protection. Do not test it.
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - summon hellhound
  - say Lower Zeth is under my protection. Do not test it.
- voice: roleplay
  position: warlocks-fire
  text: |-
    **From the Chronicle of the Ember Throne, Year 2**

    In that summer the Warlock fasted nine days, and her captains grew afraid. Long ago her mother had marched on Daos and never returned.

    **Orders**
    - Offer a Grand Prayer to Vutar
    - March 2 armies from Heor into West Heor
    - Erect a Temple in North Heor
  means:
  - pray
  - move 2 armies from Heor to West Heor
  - build temple in North Heor
- voice: phone
  position: warlocks-fire
  text: |-
    on the bus so quick one, raise an army in heor, move the south zeth army to zeth, build a generator in heor and a lab in north heor thx
  means:
  - raise army at Heor
  - move 1 army from South Zeth to Zeth
  - build generator in Heor
  - build laboratory in North Heor
- voice: phone
  position: warlocks-fire
  text: |-
    summon 2 hell hounds
    send the 2 i already have to north ryan
    *ryn
  means:
  - summon 2 hellhounds
  - move 2 hellhounds from East Heor to North Ryn
- voice: phone
  position: warlocks-fire
  text: |-
    cast kindle on west heir
    attack west heir w maya and both armies
    donate the rest of my manna
    thats it im ready
  means:
  - cast Kindle on West Heor
  - move 2 armies and Maya from Heor to West Heor
  - donate all
  ready: true
- voice: mail
  position: warlocks-fire
  text: |-
    Hi,

    Sorry for cutting it so fine. Please raise an army at my tower and move the army already there to Upper Ryn. For builds I'd like a Keep in North Heor and a Vault in South Zeth.

    Best,
    Ada

    On Tue, 14 May at 19:02, Turnwarden wrote:
    > Turn 6 is open. You have 19 Mana.
    > Orders are due on Friday.
  means:
  - raise army at East Heor
  - move 1 army from East Heor to Upper Ryn
  - build keep in North Heor
  - build vault in South Zeth
- voice: mail
  position: warlocks-fire
  text: "> Your armies in Heor have no orders.\n\nMove them both to Lower Heor.\n\n> Attunement I: 5/20\n\nDonate 13, that should finish it with the lab.\n\n-- \nAda\n\"Some people just want to watch the\
    \ world learn\""
  means:
  - move 2 armies from Heor to Lower Heor
  - donate 13
- voice: mail
  position: warlocks-fire
  text: |-
    Subject: Re: Magica turn 6

    Harvest the node in South Zeth and summon three hellhounds. Yes, I'm sure.

    Sent from my iPad

    -----Original Message-----
    From: GM
    Sent: Monday 9:14 AM
    Subject: Magica turn 6

    Your orders last turn were:
    build temple in South Zeth
    raise army at Heor
  means:
  - harvest South Zeth
  - summon 3 hellhounds
- voice: spreadsheet
  position: warlocks-fire
  text: "Unit\tQty\tFrom\tTo\nHellhound\t2\tEast Heor\tLower Zeth\nArmy\t1\tSouth Zeth\tZeth\nArmy\t2\tHeor\tWest Heor"
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - move 1 army from South Zeth to Zeth
  - move 2 armies from Heor to West Heor
- voice: spreadsheet
  position: warlocks-fire
  text: "Action\tDetail\tMana\nSummon\t1 Hellhound\t4\nCast\tWar Drums on WH\t4\nMove\t2 armies H to WH\t0\nBuild\tGenerator in EH\t0\nDonate\t6\t6\nTotal\t\t14"
  means:
  - summon hellhound
  - cast War Drums on West Heor
  - move 2 armies from Heor to West Heor
  - build generator in East Heor
  - donate 6
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    | Province | Has | This turn |
    |---|---|---|
    | East Heor | Vault | build Laboratory |
    | Heor | Keep, Lab | raise army |
    | South Zeth | Temple | - |
    | North Heor | Generator | build Temple |
  means:
  - build laboratory in East Heor
  - raise army at Heor
  - build temple in North Heor
- voice: status
  position: warlocks-fire
  text: |-
    Ada the Red, Fire / Vutar
    Mana: 19/19
    Provinces: EH, H, SZ, NH
    Forces: 4 armies, 2 hellhounds, Maya
    Research: Attunement I (5/20)

    Orders:
    1) Raise army in EH
    2) Move 1 army from SZ to LZ
    3) Build generators in SZ and EH
    4) Donate 7

    Mana left: 12
  means:
  - raise army at East Heor
  - move 1 army from South Zeth to Lower Zeth
  - build generator in South Zeth
  - build generator in East Heor
  - donate 7
- voice: status
  position: warlocks-fire
  text: |-
    Start: 19 mana
    Cast Kindle on West Heor (-4, 15)
    Cast War Drums on West Heor (-4, 11)
    Move Maya and 2 armies from Heor to West Heor
    End: 11 mana, +7 income, -11 upkeep
  means:
  - cast Kindle on West Heor
  - cast War Drums on West Heor
  - move 2 armies and Maya from Heor to West Heor
- voice: status
  position: warlocks-fire
  text: |-
    Income 7, upkeep 8 + 3 for Maya = net -4. Ouch.

    Disband one hellhound.
    Build Mana Generator in Heor (+2)
    Build Mana Generator in South Zeth (+2)

    New net: +4/turn
  means:
  - disband 1 hellhound in East Heor
  - build generator in Heor
  - build generator in South Zeth
- voice: comments
  position: warlocks-fire
  text: |-
    move 1 army from Heor to Lower Heor // eyes on Cy
    raise army at Heor // replaces him
    build keep in North Heor // I don't trust that independent next door
    hellhounds stay home
  means:
  - move 1 army from Heor to Lower Heor
  - raise army at Heor
  - build keep in North Heor
- voice: comments
  position: warlocks-fire
  text: |-
    Great update, the bit about Bo's selkies made me laugh. I'm going to dismiss Maya, she's just too expensive for what she does. Build labs in South Zeth and North Heor (time to catch up on tech). I'm not attacking West Heor, the odds look bad.
  means:
  - dismiss Maya
  - build laboratory in South Zeth
  - build laboratory in North Heor
- voice: comments
  position: warlocks-fire
  text: |-
    Demolish the vault at my tower, it was a silly idea. Put a Keep there instead.
    Switch research to Warcraft I - yes I know I lose half my points.
  means:
  - demolish vault in East Heor
  - build keep in East Heor
  - research Warcraft I
- voice: plans
  position: warlocks-fire
  text: |-
    This turn: move 2 hellhounds from East Heor to Heor, raise an army at Heor, build a generator in East Heor.

    Next turn: attack West Heor with everything and cast Kindle on it.
  means:
  - move 2 hellhounds from East Heor to Heor
  - raise army at Heor
  - build generator in East Heor
- voice: plans
  position: warlocks-fire
  text: |-
    Donate 15 to finish Attunement. Move the army in South Zeth to Zeth. Once Attunement is done I'll probably research Magic II, and at some point in autumn I want a keep in Zeth.
  means:
  - donate 15
  - move 1 army from South Zeth to Zeth
- voice: plans
  position: warlocks-fire
  text: |-
    Last turn I built the generator in North Heor and forgot to move anybody, oops.
    Army from East Heor to North Ryn.
    Temple in Heor.
    The long-term plan is to harvest South Zeth for the big spell, but not yet.
  means:
  - move 1 army from East Heor to North Ryn
  - build temple in Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 armies from Heor to West Heor
  - cast Kindle on West Heor
  - raise army at Heor
  text: |-
    Cold feet. Cancel the attack on West Heor and the Kindle. The raise stays.
  means:
  - raise army at Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - build generator in South Zeth
  - build laboratory in North Heor
  - donate 5
  text: |-
    Actually make that a temple in North Heor instead of the lab, and up the donation to 9.
  means:
  - build generator in South Zeth
  - build temple in North Heor
  - donate 9
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 hellhounds from East Heor to North Ryn
  - raise army at East Heor
  text: |-
    Small change: send the hellhounds to Lower Zeth rather than North Ryn. Everything else is fine. Ready!
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - raise army at East Heor
  ready: true
- voice: nothing
  position: warlocks-fire
  draft:
  - raise army at Heor
  - donate 5
  text: |-
    Heads up, I'm away camping this weekend so I may be slow to answer. Loving the game so far.
  means:
  - raise army at Heor
  - donate 5
- voice: nothing
  position: warlocks-fire
  text: |-
    Does Kindle stack with War Drums? Still thinking about West Heor, I'll send orders tomorrow.
  means: []
- voice: terse
  position: warlocks-storm
  text: |-
    Bolt UK
    Everything in Kesh -> UK
    Raise
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: terse
  position: warlocks-storm
  text: |-
    Insight. Labs in K and WK. NK army to UJ.
  means:
  - cast Insight
  - build laboratory in Kesh
  - build laboratory in West Kesh
  - move 1 army from North Kesh to Upper Jarn
- voice: roleplay
  position: warlocks-storm
  text: |-
    Thunder rolled over Kesh, though there was not a cloud in the sky.

    "Bo has left a seal on my doorstep," Ada murmured. "How thoughtful."

    She casts Bolt on Upper Kesh. The Thunderwyrm flies from Kesh to Upper Kesh, and the army in North Kesh marches on Upper Kesh as well.
  means:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
- voice: roleplay
  position: warlocks-storm
  text: |-
    "Shall we attack Upper Kesh, my lady?" asked the captain.

    "No. Wars are won in libraries."

    I pray to Seios, and order temples built in North Kesh and West Kesh. The captain goes back to his dice, disappointed.
  means:
  - pray
  - build temple in North Kesh
  - build temple in West Kesh
- voice: phone
  position: warlocks-storm
  text: |-
    hey can u summon a thunder worm and raise an army, also keep in north kesh pls
  means:
  - summon thunderwyrm
  - raise army at Kesh
  - build keep in North Kesh
- voice: phone
  position: warlocks-storm
  text: |-
    unmake on upper kesh lol sorry bo
    1 army kesh to west corth
    biuld generator west kesh
  means:
  - cast Unmake on Upper Kesh
  - move 1 army from Kesh to West Corth
  - build generator in West Kesh
- voice: phone
  position: warlocks-storm
  text: |-
    gonna just dump all my mana into research and move one army from kesh to corth 👍
  means:
  - donate all
  - move 1 army from Kesh to Corth
- voice: mail
  position: warlocks-storm
  text: |-
    Dear GM,

    My orders for turn 10 are as follows. Cast Insight, and donate the remaining 11 Mana. Build a Keep in Kesh and a Laboratory in North Kesh. That's everything from me, you can mark me ready.

    Kind regards,
    Ada Whitlock
    Accounts Payable | ext. 204
  means:
  - cast Insight
  - donate 11
  - build keep in Kesh
  - build laboratory in North Kesh
  ready: true
- voice: mail
  position: warlocks-storm
  text: |-
    Move the thunderwyrm to North Kesh and raise an army at Kesh.

    Cheers, A.

    > On 3 June, Bo wrote:
    > > move your army from North Kesh to Upper Jarn and we can be friends
  means:
  - move 1 thunderwyrm from Kesh to North Kesh
  - raise army at Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    #,Order,Where,Cost
    1,Raise army,Kesh,0
    2,Move 1 army,Kesh to Upper Corth,0
    3,Cast Bolt,Upper Kesh,4
    4,Build Magic Vault,West Kesh,0
  means:
  - raise army at Kesh
  - move 1 army from Kesh to Upper Corth
  - cast Bolt on Upper Kesh
  - build vault in West Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: "BUILD\tMana Generator\tK\nBUILD\tMana Generator\tWK\nMOVE\t1 army\tNK\tWK"
  means:
  - build generator in Kesh
  - build generator in West Kesh
  - move 1 army from North Kesh to West Kesh
- voice: status
  position: warlocks-storm
  text: |-
    [b]Turn 10 - Ada[/b]
    [spoiler=Holdings]
    Kesh (Tower): Temple, 2 Armies, 1 Thunderwyrm
    North Kesh: Generator, 1 Army
    West Kesh: Node
    [/spoiler]
    [b]Actions[/b]
    Summon Thunderwyrm: 7 mana
    Cast Insight: 4 mana
    Build Generator in Kesh
    15 - 7 - 4 = 4 remaining
  means:
  - summon thunderwyrm
  - cast Insight
  - build generator in Kesh
- voice: status
  position: warlocks-storm
  text: |-
    Mana 15 | Armies 3/4 | Piety 25%
    Research: change from Library to Magic II
    Donation: 10
    Movement: 2 armies Kesh → Upper Corth
    Spells: none
  means:
  - research Magic II
  - donate 10
  - move 2 armies from Kesh to Upper Corth
- voice: comments
  position: warlocks-storm
  text: |-
    Cast Bolt at Upper Kesh (coin flip, but it's only 4 mana)
    Build a keep in North Kesh, since Bo is obviously coming that way
    Raise an army as usual

    PS the new map colours are much easier to read
  means:
  - cast Bolt on Upper Kesh
  - build keep in North Kesh
  - raise army at Kesh
- voice: plans
  position: warlocks-storm
  text: |-
    Now:
    - NK army to Upper Jarn
    - Lab in West Kesh
    - Cast Insight

    Turn 11 (just notes for myself):
    - Upper Jarn army to Jarn
    - Summon a thunderwyrm
    - Research Mana Well
  means:
  - move 1 army from North Kesh to Upper Jarn
  - build laboratory in West Kesh
  - cast Insight
- voice: plans
  position: warlocks-storm
  text: |-
    I'm saving up so I can pray next turn, so no spells. Just raise an army and build a generator in West Kesh. Bo gets his thunderwyrm visit in the winter.
  means:
  - raise army at Kesh
  - build generator in West Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  text: |-
    Hmm, that leaves the tower empty. Only send 1 army with the thunderwyrm, the other stays in Kesh.
  means:
  - cast Bolt on Upper Kesh
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - summon thunderwyrm
  - build keep in North Kesh
  - move 1 army from Kesh to Corth
  text: |-
    Scrap everything I sent earlier. New orders:
    Pray
    Build a temple in West Kesh
  means:
  - pray
  - build temple in West Kesh
- voice: nothing
  position: warlocks-storm
  draft:
  - cast Insight
  - build laboratory in Kesh
  text: |-
    Had another look and I'm happy with those. Ready.
  means:
  - cast Insight
  - build laboratory in Kesh
  ready: true

- voice: terse
  position: warlocks-fire
  text: |-
    EH: raise army, lab
    H: both armies + Maya -> WH
    Kindle WH
  means:
  - raise army at East Heor
  - build laboratory in East Heor
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
- voice: terse
  position: warlocks-fire
  text: Army at Heor. Hounds to North Ryn. Gens in EH and SZ. Donate 10.
  means:
  - raise army at Heor
  - move 2 hellhounds from East Heor to North Ryn
  - build generator in East Heor
  - build generator in South Zeth
  - donate 10
- voice: terse
  position: warlocks-storm
  text: bolt UK, all of Kesh into UK, raise @ tower, lab NK, lab WK
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
  - build laboratory in North Kesh
  - build laboratory in West Kesh
- voice: terse
  position: warlocks-storm
  text: |-
    T10
    1) Insight
    2) Summon wyrm
    3) Keep - North Kesh
    4) Generator - West Kesh
    done
  means:
  - cast Insight
  - summon thunderwyrm
  - build keep in North Kesh
  - build generator in West Kesh
  ready: true
- voice: terse
  position: warlocks-fire
  text: SZ army takes Zeth. 1 hound UR, 1 hound LZ. Temple NH.
  means:
  - move 1 army from South Zeth to Zeth
  - move 1 hellhound from East Heor to Upper Ryn
  - move 1 hellhound from East Heor to Lower Zeth
  - build temple in North Heor
- voice: terse
  position: warlocks-storm
  text: Unmake Upper Kesh / raise army / vault in Kesh / rest of mana to research
  means:
  - cast Unmake on Upper Kesh
  - raise army at Kesh
  - build vault in Kesh
  - donate all
- voice: roleplay
  position: warlocks-fire
  text: |-
    Ada stood at the window of her tower and watched the smoke of the charcoal burners drift west.

    "They have refused the tribute again, my lady," said Maya.

    "Then go and collect it."

    Maya leads the two armies in Heor into West Heor. Ada casts War Drums on West Heor, and a fresh army is raised at the keep in Heor.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast War Drums on West Heor
  - raise army at Heor
- voice: roleplay
  position: warlocks-fire
  text: |-
    *The kennels have been howling for three nights. The servants no longer go below the second stair.*

    **Orders**
    - Summon another Hellhound
    - Send the two Hellhounds already at East Heor into Upper Ryn
    - Build a Mana Generator in South Zeth to feed the brutes

    *Somewhere to the south, a shepherd counts his flock and comes up short.*
  means:
  - summon hellhound
  - move 2 hellhounds from East Heor to Upper Ryn
  - build generator in South Zeth
- voice: roleplay
  position: warlocks-storm
  text: |-
    Thunder rolled over Kesh. "Bo has squatted on my doorstep long enough," the Stormqueen said, and raised one hand.

    I hurl a Bolt at Upper Kesh, then send my Thunderwyrm and one army from Kesh to attack it. The army in North Kesh joins the assault.

    "Bring me the seal's pelt. I want a new rug."
  means:
  - cast Bolt on Upper Kesh
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
- voice: roleplay
  position: warlocks-storm
  text: |-
    The archivist coughed. "The shelves are nearly finished, Mistress, but we have nothing to put on them."
    "Seios will provide."
    Ada kneels and offers a Grand Prayer to Seios. Her masons, meanwhile, build a temple in West Kesh and a temple in North Kesh.
  means:
  - pray
  - build temple in West Kesh
  - build temple in North Kesh
- voice: roleplay
  position: warlocks-fire
  text: |-
    Hear ye! The Ember Throne issues the following proclamation: "The Ryn provinces are under our protection. Trespassers will be toasted."

    To back it up, one army marches from Heor to North Ryn, and we raise a new army at the Tower.
  means:
  - say "The Ryn provinces are under our protection. Trespassers will be toasted."
  - move 1 army from Heor to North Ryn
  - raise army at East Heor
- voice: roleplay
  position: warlocks-fire
  text: |-
    "Three mana a season," Ada muttered over the ledger, "and for what? Polishing her boots?"

    She rang the bell. It was a short conversation, and the door slammed at the end of it.

    (OOC: dismiss Maya. Also build a laboratory in North Heor and donate 8 mana to research.)
  means:
  - dismiss Maya
  - build laboratory in North Heor
  - donate 8
- voice: roleplay
  position: warlocks-storm
  text: |-
    From the journal of Ada, Summer, Year 3

    The rain has not stopped since the thaw. I find I like it. Today I shall summon a second Thunderwyrm, as the first grows lonely. I have also ordered a keep built in North Kesh, for I do not trust the singing that comes over the border at night.
  means:
  - summon thunderwyrm
  - build keep in North Kesh
- voice: phone
  position: warlocks-fire
  text: hey sorry on the bus, raise an army in heor and move the 2 that are there to lower heor. build a lab in south zeth too thx
  means:
  - raise army at Heor
  - move 2 armies from Heor to Lower Heor
  - build laboratory in South Zeth
- voice: phone
  position: warlocks-fire
  text: summon 2 hell hounds and build a mama generator in east heor
  means:
  - summon 2 hellhounds
  - build generator in East Heor
- voice: phone
  position: warlocks-storm
  text: cast bolt on upper kesh and attack it with the thunder worm. raise army. thats it im ready
  means:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
  ready: true
- voice: phone
  position: warlocks-storm
  text: |-
    can u put a lab in west kesh and a vault in north kesh pls
    oh and cast insight 👍
  means:
  - build laboratory in West Kesh
  - build vault in North Kesh
  - cast Insight
- voice: phone
  position: warlocks-fire
  text: |-
    kindle on west heor
    maya and both army's go from heor to west heor
    donate whats left
  means:
  - cast Kindle on West Heor
  - move 2 armies and Maya from Heor to West Heor
  - donate all
- voice: phone
  position: warlocks-storm
  text: at work so quick one. switch research to magic 2, donate 10, 1 army kesh to west kesh
  means:
  - research Magic II
  - donate 10
  - move 1 army from Kesh to West Kesh
- voice: mail
  position: warlocks-fire
  text: |-
    Hi Tom,

    Thanks for the update. My orders for turn 6:

    Raise an army at East Heor.
    Move 1 army from South Zeth to Lower Zeth.
    Build a keep in South Zeth and a laboratory in North Heor.

    Best,
    Ada

    On Mon, 28 Dec 2026 at 19:02, Tom wrote:
    > Turn 5 is up. Bo moved 2 armies to West Fenn and built a temple.
    > Orders by Thursday please.
  means:
  - raise army at East Heor
  - move 1 army from South Zeth to Lower Zeth
  - build keep in South Zeth
  - build laboratory in North Heor
- voice: mail
  position: warlocks-storm
  text: |-
    > You have 15 mana. What do you want to do with it?

    Bolt and Unmake, both on Upper Kesh.

    > And your builds?

    A generator in Kesh and another in West Kesh.

    --
    Ada Lindqvist
    Sent from my iPad
  means:
  - cast Bolt on Upper Kesh
  - cast Unmake on Upper Kesh
  - build generator in Kesh
  - build generator in West Kesh
- voice: mail
  position: warlocks-fire
  draft:
  - raise army at East Heor
  - summon hellhound
  - build temple in North Heor
  text: |-
    Subject: Re: Re: Magica turn 6

    > raise army at East Heor
    > summon hellhound
    > build temple in North Heor

    All correct, but please add a donation of 5 mana.

    Cheers,
    Ada
  means:
  - raise army at East Heor
  - summon hellhound
  - build temple in North Heor
  - donate 5
- voice: mail
  position: warlocks-storm
  text: |-
    Dear GM,

    Apologies for the late reply, we had family staying. Please raise an army at my tower, and have the army in North Kesh take Upper Jarn. I would also like to cast Insight.

    Kind regards,
    Ada

    This email and any attachments are confidential. If you are not the intended recipient, please delete it.
  means:
  - raise army at Kesh
  - move 1 army from North Kesh to Upper Jarn
  - cast Insight
- voice: mail
  position: warlocks-fire
  text: |-
    Orders below, same format as last time.

    Magic: Grand Prayer to Vutar
    Moves: 2 Armies, Heor to West Heor
    Builds: Temple in Heor, Temple in East Heor

    A.

    -----Original Message-----
    From: GM
    Sent: Tuesday
    Subject: Turn 5 results

    You built a vault in East Heor. Your army took South Zeth.
  means:
  - pray
  - move 2 armies from Heor to West Heor
  - build temple in Heor
  - build temple in East Heor
- voice: spreadsheet
  position: warlocks-fire
  text: "Unit\tQty\tFrom\tTo\nArmy\t2\tHeor\tWest Heor\nHellhound\t2\tEast Heor\tNorth Ryn\nArmy\t1\tSouth Zeth\tZeth"
  means:
  - move 2 armies from Heor to West Heor
  - move 2 hellhounds from East Heor to North Ryn
  - move 1 army from South Zeth to Zeth
- voice: spreadsheet
  position: warlocks-storm
  text: "Action\tWhat\tWhere\tCost\nCast\tBolt\tUpper Kesh\t4\nSummon\tThunderwyrm\tKesh\t7\nBuild\tLaboratory\tWest Kesh\t0\nRaise\tArmy\tKesh\t0\n\t\tTotal\t11"
  means:
  - cast Bolt on Upper Kesh
  - summon thunderwyrm
  - build laboratory in West Kesh
  - raise army at Kesh
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    | Province | Build | Move |
    |---|---|---|
    | East Heor | Generator | 1 army to Upper Ryn |
    | Heor | - | hold |
    | South Zeth | Laboratory | - |
    | North Heor | - | - |
  means:
  - build generator in East Heor
  - move 1 army from East Heor to Upper Ryn
  - build laboratory in South Zeth
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    #,Order,Notes
    1,Move 1 army from K to NK,shore up the border
    2,Build keep in NK,
    3,Cast Insight,4 mana
    4,Donate 6,should finish Library soon
  means:
  - move 1 army from Kesh to North Kesh
  - build keep in North Kesh
  - cast Insight
  - donate 6
- voice: spreadsheet
  position: warlocks-fire
  text: "Mana at start\t19\nSummon 1 Hellhound\t-4\nCast Kindle on WH\t-4\nDonate 7\t-7\nLeft\t4\n\nMove 2 armies H > WH"
  means:
  - summon hellhound
  - cast Kindle on West Heor
  - donate 7
  - move 2 armies from Heor to West Heor
- voice: status
  position: warlocks-fire
  text: |-
    **Ada, the Ember Queen — Turn 6**
    Mana: 19/19
    Provinces: 4 (EH, H, SZ, NH)
    Armies: 4/5
    Research: Attunement I (5/20)

    **Actions**
    Raise Army in Heor
    Donate 13 Mana (18/20, lab finishes it)
    Build Generator in Heor
    Build Vault in North Heor

    Mana remaining: 6
  means:
  - raise army at Heor
  - donate 13
  - build generator in Heor
  - build vault in North Heor
- voice: status
  position: warlocks-storm
  text: |-
    [spoiler=Stats]
    Tower: Kesh (Temple)
    North Kesh: Generator, 1 Army
    West Kesh: Node
    Income: +7, upkeep -7
    [/spoiler]
    [spoiler=Orders]
    Cast Bolt on Upper Kesh (15 -> 11)
    Move Thunderwyrm and 2 Armies from Kesh to Upper Kesh
    Raise 1 Army in Kesh
    [/spoiler]
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: status
  position: warlocks-fire
  text: |-
    Orders:
    - 2 Hellhounds EH → Lower Zeth
    - Summon 1 Hellhound (4 mana)
    - Lab in EH (build 1/2)
    - Generator in SZ (build 2/2)

    Forces after this turn:
    EH: 1 army, 1 hellhound
    H: 2 armies, Maya
    SZ: 1 army
    LZ: 2 hellhounds
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - summon hellhound
  - build laboratory in East Heor
  - build generator in South Zeth
- voice: status
  position: warlocks-storm
  text: |-
    Ada | Storm | Seios
    Piety 25% | Mana 15
    Current project: Library

    This turn: pray (10), Insight (4), build temple in WK, raise an army.
    Total spent 14, 1 left over.
  means:
  - pray
  - cast Insight
  - build temple in West Kesh
  - raise army at Kesh
- voice: comments
  position: warlocks-fire
  text: |-
    raise army at Heor // the keep is closer to the front
    move 1 army from Heor to Lower Heor // free land, why not
    build generator in East Heor // hounds are eating me alive
    no spells this turn, saving up
  means:
  - raise army at Heor
  - move 1 army from Heor to Lower Heor
  - build generator in East Heor
- voice: comments
  position: warlocks-storm
  text: That selkie is making me nervous, so Bolt on Upper Kesh (50/50, I know, I know). I'm not attacking yet. Build a keep in North Kesh in case Bo gets ideas, and move one army from Kesh to North Kesh
    to man it.
  means:
  - cast Bolt on Upper Kesh
  - build keep in North Kesh
  - move 1 army from Kesh to North Kesh
- voice: comments
  position: warlocks-fire
  text: |-
    Nice map this week! Ok so I worked out that West Heor is about 85% with the general, good enough for me.
    Attack West Heor with 2 armies and Maya from Heor.
    Build a temple in West Heor (assuming I take it, obviously).
    Raise an army in Heor so it isn't left empty.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - build temple in West Heor
  - raise army at Heor
- voice: comments
  position: warlocks-storm
  text: |-
    Demolish the temple in Kesh - never going to pray at these odds anyway.
    Build a lab in Kesh - should have done this five turns ago.
    Build a generator in West Kesh - wyrm upkeep is brutal.
  means:
  - demolish temple in Kesh
  - build laboratory in Kesh
  - build generator in West Kesh
- voice: plans
  position: warlocks-fire
  text: 'This turn: donate 15 and build a lab in East Heor. Next turn, once Attunement is done, I''ll switch to Magic II and go after West Heor with everything.'
  means:
  - donate 15
  - build laboratory in East Heor
- voice: plans
  position: warlocks-storm
  text: Raise an army and summon a thunderwyrm. The plan is to hit Upper Kesh in autumn with both wyrms, so everyone stays put for now. I might harvest the West Kesh node in a few turns but not yet.
  means:
  - raise army at Kesh
  - summon thunderwyrm
- voice: plans
  position: warlocks-fire
  text: |-
    Last turn I built the vault, which is why I'm sitting on 19. Now: move both hellhounds from East Heor to Heor, and build a generator in Heor.

    Turn 7 (just notes for myself): hounds into West Heor, cast Kindle.
  means:
  - move 2 hellhounds from East Heor to Heor
  - build generator in Heor
- voice: plans
  position: warlocks-storm
  text: Long term I want Mana Well and then Magic II, but keep me on Library for now. Cast Insight, and put labs in Kesh and North Kesh. Keep in West Kesh can wait till next turn.
  means:
  - cast Insight
  - build laboratory in Kesh
  - build laboratory in North Kesh
- voice: second-thoughts
  position: warlocks-fire
  draft:
  - raise army at East Heor
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  - build laboratory in East Heor
  text: Slept on it. Cancel the attack on West Heor, and the Kindle too. The rest stands.
  means:
  - raise army at East Heor
  - build laboratory in East Heor
- voice: second-thoughts
  position: warlocks-fire
  draft:
  - build temple in North Heor
  - build generator in South Zeth
  - donate 5
  text: actually make that a lab in north heor instead of the temple, and donate 10 rather than 5
  means:
  - build laboratory in North Heor
  - build generator in South Zeth
  - donate 10
- voice: second-thoughts
  position: warlocks-storm
  draft:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
  text: Send the North Kesh army into Upper Kesh as well. Then I'm done, mark me ready.
  means:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
  - move 1 army from North Kesh to Upper Kesh
  ready: true
- voice: second-thoughts
  position: warlocks-storm
  draft:
  - summon thunderwyrm
  - build keep in North Kesh
  - move 1 army from Kesh to West Kesh
  text: |-
    Scrap everything I sent earlier, I misread my income. New orders:
    cast Insight
    build generator in West Kesh
    raise army
  means:
  - cast Insight
  - build generator in West Kesh
  - raise army at Kesh
- voice: second-thoughts
  position: warlocks-fire
  draft:
  - move 2 hellhounds from East Heor to North Ryn
  - summon 2 hellhounds
  - raise army at Heor
  text: 'Two changes: the hounds should go to Upper Ryn, not North Ryn. And only summon one, I can''t afford the upkeep on four.'
  means:
  - move 2 hellhounds from East Heor to Upper Ryn
  - summon hellhound
  - raise army at Heor
- voice: second-thoughts
  position: warlocks-storm
  draft:
  - pray
  - build temple in West Kesh
  - raise army at Kesh
  text: 25% is a mug's game. Drop the prayer, I'll cast Insight instead.
  means:
  - cast Insight
  - build temple in West Kesh
  - raise army at Kesh
- voice: nothing
  position: warlocks-fire
  draft:
  - raise army at East Heor
  - donate 5
  text: Quick question, does Maya's bonus apply to hellhounds or only armies? No changes to my orders for now.
  means:
  - raise army at East Heor
  - donate 5
- voice: nothing
  position: warlocks-storm
  text: Ugh, Bo took Upper Kesh right from under me. Well played I guess. I'll send orders tomorrow after work.
  means: []
- voice: status
  position: warlocks-fire
  text: |-
    Mana 19 (cap 19, so anything unspent is wasted)
    Upkeep: 2 hellhounds 8, Maya 3

    • Cast War Drums on West Heor [4]
    • Donate 15 [15]
    • March 2 Armies from Heor to West Heor

    19 - 4 - 15 = 0
  means:
  - cast War Drums on West Heor
  - donate 15
  - move 2 armies from Heor to West Heor
- voice: terse
  position: warlocks-fire
  text: |-
    Raise @ Heor
    2 armies + Maya H > WH
    Gens in SZ and H
  means:
  - raise army at Heor
  - move 2 armies and Maya from Heor to West Heor
  - build generator in South Zeth
  - build generator in Heor
- voice: terse
  position: warlocks-fire
  text: hounds EH-LZ, army SZ-Z, donate 10
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - move 1 army from South Zeth to Zeth
  - donate 10
- voice: terse
  position: warlocks-fire
  text: |-
    T6
    1) Kindle WH
    2) both Heor armies attack WH
    3) new army, tower
    4) lab NH, lab EH
  means:
  - cast Kindle on West Heor
  - move 2 armies from Heor to West Heor
  - raise army at East Heor
  - build laboratory in North Heor
  - build laboratory in East Heor
- voice: terse
  position: warlocks-fire
  text: Summon hound. Keep + temple NH. EH army takes Upper Ryn.
  means:
  - summon hellhound
  - build keep in North Heor
  - build temple in North Heor
  - move 1 army from East Heor to Upper Ryn
- voice: role-played
  position: warlocks-fire
  text: |-
    Ada turns from the brazier, eyes still smouldering. "West Heor has defied me long enough."

    Maya shall lead both armies of Heor against West Heor, and War Drums shall be cast upon that wretched province as they march. Meanwhile a fresh army is raised at the Tower.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast War Drums on West Heor
  - raise army at East Heor
- voice: role-played
  position: warlocks-fire
  text: |-
    *The kennel gates groan open.*

    My two hellhounds are loosed from East Heor upon North Ryn. In thanks to Vutar, let temples be built in East Heor and in Heor.

    *Somewhere, a shepherd begins to run.*
  means:
  - move 2 hellhounds from East Heor to North Ryn
  - build temple in East Heor
  - build temple in Heor
- voice: role-played
  position: warlocks-fire
  text: |-
    The scholars came begging again, and for once the Ember Queen was in a generous mood. She donates 8 mana to their research and orders a laboratory built in South Zeth.

    Her heralds proclaim: "The Ember Throne claims all of Zeth."
  means:
  - donate 8
  - build laboratory in South Zeth
  - say The Ember Throne claims all of Zeth.
- voice: role-played
  position: warlocks-fire
  text: |-
    Vutar, Red Father, hear your daughter! I offer the Grand Prayer.
    Under his gaze the two armies in Heor fall upon West Heor, while the garrison of South Zeth marches into Lower Zeth. Let the crows feast.
  means:
  - pray
  - move 2 armies from Heor to West Heor
  - move 1 army from South Zeth to Lower Zeth
- voice: typed on a phone
  position: warlocks-fire
  text: hey on the bus so quick one, raise army at tower, send both hellhounds to lower zeth and build a mana gen in east heor thx
  means:
  - raise army at East Heor
  - move 2 hellhounds from East Heor to Lower Zeth
  - build generator in East Heor
- voice: typed on a phone
  position: warlocks-fire
  text: Attack west heor with maya and the 2 armys from heor. Cast kindle there too 🔥
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
- voice: typed on a phone
  position: warlocks-fire
  text: |-
    donate 6 mana
    labs in north heor n south zeth
    sz army goes to zeth
    thats me done
  means:
  - donate 6
  - build laboratory in North Heor
  - build laboratory in South Zeth
  - move 1 army from South Zeth to Zeth
  ready: true
- voice: typed on a phone
  position: warlocks-fire
  text: |-
    Summon 2 hell hounds pls. Move 1 army from Heor to lower heor and the other one to north Ryn

    Sent from my iPhone
  means:
  - summon 2 hellhounds
  - move 1 army from Heor to Lower Heor
  - move 1 army from Heor to North Ryn
- voice: a mail reply
  position: warlocks-fire
  text: |-
    Hi Tom,

    Here are my orders for turn 6:

    Raise an army at the keep in Heor.
    Move 2 armies from Heor to West Heor.
    Build a Mana Generator in South Zeth and a Magic Vault in North Heor.

    Best,
    Ada

    On Tue, 4 Mar at 09:12, Tom wrote:
    > Turn 5 is up. Orders by Friday please.
  means:
  - raise army at Heor
  - move 2 armies from Heor to West Heor
  - build generator in South Zeth
  - build vault in North Heor
- voice: a mail reply
  position: warlocks-fire
  text: |-
    > Your hellhounds are still sitting in East Heor. Anything for them?

    Yes, send both to Upper Ryn.

    > You have 19 mana.

    Donate 5 of it. And build a lab at the tower please.

    Ada
  means:
  - move 2 hellhounds from East Heor to Upper Ryn
  - donate 5
  - build laboratory in East Heor
- voice: a mail reply
  position: warlocks-fire
  text: |-
    Subject: Re: Warlocks turn 6

    Sorry for the delay, work has been mad. I'd like to raise an army in East Heor and move the South Zeth army into Lower Zeth. Maya takes both armies from Heor into West Heor, with Kindle cast on West Heor to help.

    Cheers
    --
    Ada Whitlock
    Dept. of Geography
  means:
  - raise army at East Heor
  - move 1 army from South Zeth to Lower Zeth
  - cast Kindle on West Heor
  - move 2 armies and Maya from Heor to West Heor
- voice: a mail reply
  position: warlocks-fire
  text: |-
    Thanks for the update. This turn: summon one hellhound, build a keep in South Zeth, build a generator in East Heor. No moves.

    -----Original Message-----
    From: GM
    Sent: Monday 18:40
    Subject: Turn 5 results

    Ada raised an army at Heor.
    Ada built a temple in South Zeth.
  means:
  - build keep in South Zeth
  - build generator in East Heor
  - summon hellhound
- voice: a spreadsheet paste
  position: warlocks-fire
  text: "Unit\tQty\tFrom\tTo\nArmy\t2\tHeor\tWest Heor\nHellhound\t2\tEast Heor\tLower Zeth\nArmy\t1\tSouth Zeth\tZeth"
  means:
  - move 2 armies from Heor to West Heor
  - move 2 hellhounds from East Heor to Lower Zeth
  - move 1 army from South Zeth to Zeth
- voice: a spreadsheet paste
  position: warlocks-fire
  text: "Action\tWhat\tWhere\tMana\nRaise\tArmy\tEH\t0\nBuild\tLaboratory\tNH\t0\nBuild\tMana Generator\tSZ\t0\nCast\tKindle\tWH\t4\nMove\t2 armies\tH to WH\t0\nDonate\t5\t\t5\nTotal\t\t\t9"
  means:
  - raise army at East Heor
  - build laboratory in North Heor
  - build generator in South Zeth
  - cast Kindle on West Heor
  - move 2 armies from Heor to West Heor
  - donate 5
- voice: a spreadsheet paste
  position: warlocks-fire
  text: |-
    | Province | Orders |
    |---|---|
    | East Heor | 1 army to Upper Ryn; build generator |
    | Heor | raise army |
    | South Zeth | - |
    | North Heor | build temple |
  means:
  - move 1 army from East Heor to Upper Ryn
  - build generator in East Heor
  - raise army at Heor
  - build temple in North Heor
- voice: a spreadsheet paste
  position: warlocks-fire
  text: |-
    order,piece,from,to
    move,1 hellhound,EH,NR
    move,1 hellhound,EH,UR
    build,vault,SZ,
  means:
  - move 1 hellhound from East Heor to North Ryn
  - move 1 hellhound from East Heor to Upper Ryn
  - build vault in South Zeth
- voice: with a status block
  position: warlocks-fire
  text: |-
    **Ada, Fire / Vutar**
    Mana: 19/19
    Provinces: East Heor (Tower), Heor, South Zeth, North Heor
    Research: Attunement I (5/20)

    **Orders**
    - Raise army at East Heor
    - Maya and 2 armies from Heor to West Heor
    - Build laboratories in East Heor and South Zeth
  means:
  - raise army at East Heor
  - move 2 armies and Maya from Heor to West Heor
  - build laboratory in East Heor
  - build laboratory in South Zeth
- voice: with a status block
  position: warlocks-fire
  text: |-
    Donate 15 mana to Attunement I
    Move 2 hellhounds to Lower Zeth

    [spoiler=Status]
    EH: 1 army, 2 hellhounds, vault
    H: 2 armies, Maya, keep, lab
    SZ: 1 army, temple, node
    NH: generator
    Mana 19 -> 4
    [/spoiler]
  means:
  - donate 15
  - move 2 hellhounds from East Heor to Lower Zeth
- voice: with a status block
  position: warlocks-fire
  text: |-
    Turn 6 (Summer, Y2)
    Starting mana: 19
    Armies: 4/5

    Summon a Hellhound (-4)
    Cast War Drums on West Heor (-4)
    2 Armies: Heor -> West Heor
    Build Mana Generator in Heor

    Remaining mana: 11
  means:
  - summon hellhound
  - cast War Drums on West Heor
  - move 2 armies from Heor to West Heor
  - build generator in Heor
- voice: with a status block
  position: warlocks-fire
  text: |-
    Current forces: 2 armies in Heor, 1 in South Zeth, 1 army and 2 hounds at home.
    Upkeep: 8 for hounds, 3 for Maya.
    Spells known: Kindle, War Drums, Long March

    Actions: raise an army in Heor, march from South Zeth to Zeth with 1 army, put a keep in North Heor.
  means:
  - raise army at Heor
  - move 1 army from South Zeth to Zeth
  - build keep in North Heor
- voice: with comments
  position: warlocks-fire
  text: |-
    Move 2 armies and Maya from Heor to West Heor (only one defender, should be fine)
    Build generator in South Zeth (I'm bleeding mana on these dogs)
    Build generator in East Heor (see above)
  means:
  - move 2 armies and Maya from Heor to West Heor
  - build generator in South Zeth
  - build generator in East Heor
- voice: with comments
  position: warlocks-fire
  text: |-
    disband one hellhound in EH // upkeep is killing me
    move the other hellhound to LZ // free land
    raise army at EH // so the tower isn't bare
  means:
  - disband 1 hellhound in East Heor
  - move 1 hellhound from East Heor to Lower Zeth
  - raise army at East Heor
- voice: with comments
  position: warlocks-fire
  text: |-
    Nice map this week, by the way.

    Switch research to Magic II - yes I know I lose half the points, I want Firestorm.
    Build labs in NH and SZ, since Bo is miles ahead of me on research.
  means:
  - research Magic II
  - build laboratory in North Heor
  - build laboratory in South Zeth
- voice: with comments
  position: warlocks-fire
  text: I think this works but it's my first time using the spell. Cast Long March on Heor, then move 2 armies from Heor through North Heor to Corth. Nobody will see that coming.
  means:
  - cast Long March on Heor
  - move 2 armies from Heor to North Heor to Corth
- voice: with plans for later turns
  position: warlocks-fire
  text: Move both hellhounds from East Heor to Heor and raise an army in Heor. Next turn I'll attack West Heor with the whole lot and cast Kindle.
  means:
  - move 2 hellhounds from East Heor to Heor
  - raise army at Heor
- voice: with plans for later turns
  position: warlocks-fire
  text: |-
    This turn:
    donate 15
    build lab in East Heor

    Next turn (just so I remember):
    research Magic II
    move 2 hellhounds to Lower Zeth
  means:
  - donate 15
  - build laboratory in East Heor
- voice: with plans for later turns
  position: warlocks-fire
  text: Build vaults in South Zeth and North Heor. I'm going to harvest the node in a couple of turns, once I have room for the mana. For now the SZ army takes Zeth.
  means:
  - move 1 army from South Zeth to Zeth
  - build vault in South Zeth
  - build vault in North Heor
- voice: with plans for later turns
  position: warlocks-fire
  text: Army from East Heor to North Ryn, raise a replacement at the tower. The long term idea is to take all of Ryn by winter and then put a keep in West Ryn facing Cy.
  means:
  - move 1 army from East Heor to North Ryn
  - raise army at East Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 armies from Heor to West Heor
  - raise army at East Heor
  text: Actually, send the two Heor armies to Lower Heor instead of West Heor.
  means:
  - move 2 armies from Heor to Lower Heor
  - raise army at East Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - build generator in South Zeth
  - donate 5
  text: make that donation 10
  means:
  - build generator in South Zeth
  - donate 10
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 armies from Heor to West Heor
  - cast Kindle on West Heor
  - build laboratory in North Heor
  text: On reflection Kindle is a waste of mana. Cancel it, keep the rest.
  means:
  - move 2 armies from Heor to West Heor
  - build laboratory in North Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - build laboratory in North Heor
  - build generator in East Heor
  - raise army at Heor
  text: 'Small change: keep in North Heor rather than the lab. Also summon a hellhound.'
  means:
  - build keep in North Heor
  - build generator in East Heor
  - raise army at Heor
  - summon hellhound
- voice: no orders
  position: warlocks-fire
  text: Is the deadline still Friday? I might be a bit late this week.
  means: []
- voice: no orders
  position: warlocks-fire
  draft:
  - raise army at East Heor
  - move 2 armies from Heor to West Heor
  text: Bo's selkies look scary lol. Glad he's on the other side of the map
  means:
  - raise army at East Heor
  - move 2 armies from Heor to West Heor
- voice: no orders
  position: warlocks-fire
  text: 'Quick rules question before I decide: does Kindle stack with War Drums?'
  means: []
- voice: no orders
  position: warlocks-fire
  draft:
  - build laboratory in North Heor
  - donate 5
  text: Looks right to me, I'm done for this turn.
  means:
  - build laboratory in North Heor
  - donate 5
  ready: true
- voice: terse
  position: warlocks-storm
  text: Bolt UK. All of Kesh -> UK. Raise at K.
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: terse
  position: warlocks-storm
  text: |-
    insight
    lab WK
    lab NK
  means:
  - cast Insight
  - build laboratory in West Kesh
  - build laboratory in North Kesh
- voice: terse
  position: warlocks-storm
  text: NK army to UJ / 1 army K to WC / keep NK / donate 5
  means:
  - move 1 army from North Kesh to Upper Jarn
  - move 1 army from Kesh to West Corth
  - build keep in North Kesh
  - donate 5
- voice: terse
  position: warlocks-storm
  text: |-
    +1 wyrm
    Unmake on UK
    Generator at tower
    Done
  means:
  - summon thunderwyrm
  - cast Unmake on Upper Kesh
  - build generator in Kesh
  ready: true
- voice: role-played
  position: warlocks-storm
  text: |-
    Thunder rolls over Kesh. From the highest balcony Ada hurls a Bolt at Upper Kesh, and before the echo dies her thunderwyrm and one army march out of Kesh to take it.

    "Tell Bo he should have stayed in his swamp."
  means:
  - cast Bolt on Upper Kesh
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
- voice: role-played
  position: warlocks-storm
  text: Ada kneels among the dusty scrolls and offers a Grand Prayer to Seios. Her masons, no less devout, build a temple in West Kesh and another in North Kesh.
  means:
  - pray
  - build temple in West Kesh
  - build temple in North Kesh
- voice: role-played
  position: warlocks-storm
  text: |-
    The fish-folk are at our gates! Sound the bells! Raise an army in Kesh, and let a keep be built in North Kesh before the harvest.

    Proclamation: Leave Upper Kesh, Bo, or the sky will fall on you.
  means:
  - raise army at Kesh
  - build keep in North Kesh
  - say Leave Upper Kesh, Bo, or the sky will fall on you.
- voice: role-played
  position: warlocks-storm
  text: |-
    From the journal of the Stormcaller, summer of the third year:

    The omens are good. Tonight I summon a second thunderwyrm, and when it is bound I shall cast Insight. I have ordered the army in North Kesh to march on Upper Jarn. I do not sleep much these days.
  means:
  - summon thunderwyrm
  - cast Insight
  - move 1 army from North Kesh to Upper Jarn
- voice: typed on a phone
  position: warlocks-storm
  text: bolt upper kesh then hit it w the wyrm from kesh and the army from north kesh
  means:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
- voice: typed on a phone
  position: warlocks-storm
  text: Raise army in kesh,build generater in west kesh,build lab in kesh. Sorry for typos im walking the dog
  means:
  - raise army at Kesh
  - build generator in West Kesh
  - build laboratory in Kesh
- voice: typed on a phone
  position: warlocks-storm
  text: just cast insight and donate 7 this turn ty 👍
  means:
  - cast Insight
  - donate 7
- voice: typed on a phone
  position: warlocks-storm
  text: |-
    ok so 1 army kesh to corth
    1 army kesh to west corth
    oh and summon another thunder wyrm
  means:
  - move 1 army from Kesh to Corth
  - move 1 army from Kesh to West Corth
  - summon thunderwyrm
- voice: a mail reply
  position: warlocks-storm
  text: |-
    Dear GM,

    For turn 10, please cast Unmake on Upper Kesh and raise an army at my tower. My two builds are a Keep in Kesh and a Laboratory in West Kesh.

    Kind regards,
    Ada

    > Reminder: turn 10 closes Sunday at 20:00.
    > Bo has moved 1 army and 1 selkie into Upper Kesh.
  means:
  - cast Unmake on Upper Kesh
  - raise army at Kesh
  - build keep in Kesh
  - build laboratory in West Kesh
- voice: a mail reply
  position: warlocks-storm
  text: |-
    On Saturday, GM wrote:
    > Last turn you ordered:
    > build generator in North Kesh
    > research Library
    > What about this turn?

    Attack Upper Kesh with 2 armies and the thunderwyrm from Kesh. Cast Bolt on it first. Raise an army at home.

    A.
  means:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
  - raise army at Kesh
- voice: a mail reply
  position: warlocks-storm
  text: |-
    Hello again,

    Hope the move went well! Nothing dramatic from me: cast Insight, move my army from North Kesh to West Kesh, and build a vault in North Kesh.

    Thanks for running this,
    Ada

    Get Outlook for Android
  means:
  - cast Insight
  - move 1 army from North Kesh to West Kesh
  - build vault in North Kesh
- voice: a mail reply
  position: warlocks-storm
  text: |-
    Re: Re: turn 10

    > Still researching Library?
    No, change to Warcraft I.
    > Any donation?
    10 mana.
    > Any moves?
    None this turn.
  means:
  - research Warcraft I
  - donate 10
- voice: a spreadsheet paste
  position: warlocks-storm
  text: "From\tTo\tArmies\tThunderwyrms\nK\tUK\t1\t1\nNK\tUK\t1\t0"
  means:
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
- voice: a spreadsheet paste
  position: warlocks-storm
  text: "#\tOrder\tTarget\tCost\n1\tCast Bolt\tUpper Kesh\t4\n2\tCast Insight\t\t4\n3\tRaise army\tKesh\t0\n4\tBuild generator\tWest Kesh\t0\n5\tBuild temple\tNorth Kesh\t0"
  means:
  - cast Bolt on Upper Kesh
  - cast Insight
  - raise army at Kesh
  - build generator in West Kesh
  - build temple in North Kesh
- voice: a spreadsheet paste
  position: warlocks-storm
  text: |-
    Province | Build | Move
    Kesh | Laboratory |
    North Kesh | | 1 army to Upper Jarn
    West Kesh | Keep |
  means:
  - build laboratory in Kesh
  - build keep in West Kesh
  - move 1 army from North Kesh to Upper Jarn
- voice: a spreadsheet paste
  position: warlocks-storm
  text: "Summon\tThunderwyrm\t1\nRaise\tArmy\tKesh\nDonate\t4\t\nBuild\tMagic Vault\tKesh"
  means:
  - summon thunderwyrm
  - raise army at Kesh
  - donate 4
  - build vault in Kesh
- voice: with a status block
  position: warlocks-storm
  text: |-
    ADA THE STORMCALLER - Turn 10
    Mana 15 | Income 7 | Upkeep 6
    Land: K, NK, WK (node)
    Project: Library

    Orders:
    Cast Bolt and Unmake on Upper Kesh
    Raise army at Kesh
  means:
  - cast Bolt on Upper Kesh
  - cast Unmake on Upper Kesh
  - raise army at Kesh
- voice: with a status block
  position: warlocks-storm
  text: |-
    ```
    Kesh       2 armies, 1 thunderwyrm, temple
    North Kesh 1 army, generator
    West Kesh  node
    ```
    Move one army from Kesh to Upper Corth. Build generators in Kesh and West Kesh.
  means:
  - move 1 army from Kesh to Upper Corth
  - build generator in Kesh
  - build generator in West Kesh
- voice: with a status block
  position: warlocks-storm
  text: |-
    Mana: 15
    - Cast Insight (4)
    - Donate 11
    - Build lab in NK
    Mana left: 0
    Library after this: 21/25 before labs and temples
  means:
  - cast Insight
  - donate 11
  - build laboratory in North Kesh
- voice: with a status block
  position: warlocks-storm
  text: |-
    [b]Name:[/b] Ada
    [b]School:[/b] Storm
    [b]Deity:[/b] Seios
    [b]Enemy:[/b] 1 army and 1 selkie in Upper Kesh

    [b]Orders:[/b]
    [list]
    [*]Thunderwyrm from Kesh to North Kesh
    [*]Raise an army in Kesh
    [*]Build a keep in North Kesh
    [/list]
  means:
  - move 1 thunderwyrm from Kesh to North Kesh
  - raise army at Kesh
  - build keep in North Kesh
- voice: with comments
  position: warlocks-storm
  text: |-
    Cast Bolt on Upper Kesh (coin flip, I know)
    Move 2 armies and the thunderwyrm from Kesh to Upper Kesh (not using Unmake, I want that lab for myself)
    Move 1 army from North Kesh to Kesh (somebody has to mind the shop)
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Kesh
- voice: with comments
  position: warlocks-storm
  text: |-
    Temple and lab in West Kesh. With Seios a temple is basically a lab anyway.
    Cast Insight, because 10 research for 4 mana is silly good.
  means:
  - build temple in West Kesh
  - build laboratory in West Kesh
  - cast Insight
- voice: with comments
  position: warlocks-storm
  text: |-
    donate 15   # empties the pool first
    harvest West Kesh   # painful but I need it now
    summon 2 thunderwyrms   # paid for by the harvest
  means:
  - harvest West Kesh
  - donate 15
  - summon 2 thunderwyrms
- voice: with comments
  position: warlocks-storm
  text: Ugh, I really didn't expect Bo to come this far north. Raise an army at the tower. Move one army from Kesh to West Kesh, I don't like leaving the node unguarded. The wyrm stays put.
  means:
  - raise army at Kesh
  - move 1 army from Kesh to West Kesh
- voice: with plans for later turns
  position: warlocks-storm
  text: Summon a thunderwyrm and raise an army in Kesh. They can't move yet, so the attack on Upper Kesh will be next turn.
  means:
  - summon thunderwyrm
  - raise army at Kesh
- voice: with plans for later turns
  position: warlocks-storm
  text: Cast Insight, donate 8, build a lab in West Kesh. Once Library finishes I'll go for Magic II, but I'll send that when the time comes.
  means:
  - cast Insight
  - donate 8
  - build laboratory in West Kesh
- voice: with plans for later turns
  position: warlocks-storm
  text: |-
    T10: NK army to Upper Jarn, build keep in North Kesh
    T11: on to Jarn, raise at the new keep
    T12: winter, sit tight and pray
  means:
  - move 1 army from North Kesh to Upper Jarn
  - build keep in North Kesh
- voice: with plans for later turns
  position: warlocks-storm
  text: Bolt on Upper Kesh, and I expect to do the same every turn until he leaves. Generator in West Kesh, vault in Kesh. Saving up for a second wyrm in autumn.
  means:
  - cast Bolt on Upper Kesh
  - build generator in West Kesh
  - build vault in Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
  text: I've got cold feet. Call off the attack on Upper Kesh, but still cast the Bolt.
  means:
  - cast Bolt on Upper Kesh
  - raise army at Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - cast Bolt on Upper Kesh
  - build laboratory in West Kesh
  text: swap bolt for unmake, same target
  means:
  - cast Unmake on Upper Kesh
  - build laboratory in West Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - cast Insight
  - donate 10
  - build laboratory in North Kesh
  text: |-
    Scrap everything I sent earlier. New orders:
    Summon 1 thunderwyrm
    Build keep in Kesh
  means:
  - summon thunderwyrm
  - build keep in Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - move 1 army from North Kesh to Upper Jarn
  - build generator in West Kesh
  - cast Insight
  text: Oops, the generator should go in Kesh, not West Kesh. And I forgot to raise my army, at the tower please.
  means:
  - move 1 army from North Kesh to Upper Jarn
  - build generator in Kesh
  - cast Insight
  - raise army at Kesh
- voice: no orders
  position: warlocks-storm
  text: Away at my sister's till Thursday, will send orders when I'm back.
  means: []
- voice: no orders
  position: warlocks-storm
  draft:
  - cast Bolt on Upper Kesh
  - raise army at Kesh
  text: Did you get my orders? Discord was playing up earlier.
  means:
  - cast Bolt on Upper Kesh
  - raise army at Kesh
- voice: no orders
  position: warlocks-storm
  text: '*Ada watches the selkie splashing about in Upper Kesh and sighs deeply.*'
  means: []
- voice: no orders
  position: warlocks-storm
  draft:
  - build keep in North Kesh
  text: Great write-up last turn, the bit about the thunderwyrm eating the tax collector made my day.
  means:
  - build keep in North Kesh
- voice: terse
  position: warlocks-fire
  text: 'army at H

    hounds EH-LZ

    lab NH, gen SZ'
  means:
  - raise army at Heor
  - move 2 hellhounds from East Heor to Lower Zeth
  - build laboratory in North Heor
  - build generator in South Zeth
- voice: terse
  position: warlocks-fire
  text: Maya + 2 armies H > WH. Drums on WH.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast War Drums on West Heor
- voice: terse
  position: warlocks-fire
  text: 'T6: donate 15, raise at tower, SZ army to Z. Done.'
  means:
  - donate 15
  - raise army at East Heor
  - move 1 army from South Zeth to Zeth
  ready: true
- voice: terse
  position: warlocks-fire
  text: '+1 hellhound

    Keep @ SZ

    1 army EH→UR'
  means:
  - summon hellhound
  - build keep in South Zeth
  - move 1 army from East Heor to Upper Ryn
- voice: role-played
  position: warlocks-fire
  text: 'Ada turns from the brazier, eyes still glowing. "West Heor has mocked us long enough."


    General Maya is to lead both armies out of Heor and take West Heor. As they march, Ada casts Kindle upon West Heor, that every blade may burn.'
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
- voice: role-played
  position: warlocks-fire
  text: The pit beneath the tower yawns open and I summon two more hellhounds. In North Heor, my grateful subjects shall erect a temple to Vutar. The rest of the realm sleeps.
  means:
  - summon 2 hellhounds
  - build temple in North Heor
- voice: role-played
  position: warlocks-fire
  text: '*Horns sound over the ramparts.*


    **Raise an army at Heor.**

    **Send both hellhounds from East Heor into North Ryn.**


    Let the heralds proclaim: "The Ryn lands are under my protection."'
  means:
  - raise army at Heor
  - move 2 hellhounds from East Heor to North Ryn
  - say The Ryn lands are under my protection.
- voice: role-played
  position: warlocks-fire
  text: 'From the journal of Ada, Summer of the second year.


    Sleep will not come. I pour 10 mana into my research, and have ordered a laboratory built at the tower so I need not ride to Heor each night. The garrison of South Zeth marches on Lower Zeth at dawn.'
  means:
  - donate 10
  - build laboratory in East Heor
  - move 1 army from South Zeth to Lower Zeth
- voice: phone
  position: warlocks-fire
  text: hey on the bus so quick one, raise army at my tower move both hounds to lower zeth and build a generator in heor thx
  means:
  - raise army at East Heor
  - move 2 hellhounds from East Heor to Lower Zeth
  - build generator in Heor
- voice: phone
  position: warlocks-fire
  text: Attack west heor with maya and her 2 armys. Cast war drums there. Donate 5 mana 👍
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast War Drums on West Heor
  - donate 5
- voice: phone
  position: warlocks-fire
  text: 'sumon a hellhound

    south zeth army goes to zeth

    biuld lab in south zeth

    sry for being late'
  means:
  - summon hellhound
  - move 1 army from South Zeth to Zeth
  - build laboratory in South Zeth
- voice: phone
  position: warlocks-fire
  text: Just dump all my mana into research and raise an army in heor. Thats it from me im ready
  means:
  - donate all
  - raise army at Heor
  ready: true
- voice: mail reply
  position: warlocks-fire
  text: 'Hi Tom,


    Thanks for the update. For turn 6 I''ll raise an army in Heor, move one army from Heor to Lower Heor and move the East Heor army to Upper Ryn. Please also build a vault in North Heor.


    Best,

    Ada


    On Mon, 3 Mar at 19:02, Tom wrote:

    > Turn 5 is up. Orders by Friday please.'
  means:
  - raise army at Heor
  - move 1 army from Heor to Lower Heor
  - move 1 army from East Heor to Upper Ryn
  - build vault in North Heor
- voice: mail reply
  position: warlocks-fire
  text: '> You have 19 mana. Anything for research?


    Yes, donate 8.


    > Moves?


    Both hellhounds from East Heor to North Ryn.


    > Builds (2)?


    Generators in East Heor and South Zeth.'
  means:
  - donate 8
  - move 2 hellhounds from East Heor to North Ryn
  - build generator in East Heor
  - build generator in South Zeth
- voice: mail reply
  position: warlocks-fire
  text: 'Subject: Re: Warlocks turn 6


    Move the army in South Zeth to Zeth and summon one hellhound.


    Sent from my iPad


    -----Original Message-----

    From: GM

    Your orders last turn were:

    raise army at Heor

    build generator in North Heor'
  means:
  - move 1 army from South Zeth to Zeth
  - summon hellhound
- voice: mail reply
  position: warlocks-fire
  text: 'Dear GM,


    Apologies for the delay, we had visitors. I should like to offer a Grand Prayer to Vutar, and to send Maya with the two armies in Heor against West Heor. A keep in North Heor as well, please.


    Kind regards,

    Ada'
  means:
  - pray
  - move 2 armies and Maya from Heor to West Heor
  - build keep in North Heor
- voice: spreadsheet
  position: warlocks-fire
  text: "Unit\tQty\tFrom\tTo\nHellhound\t2\tEH\tLZ\nArmy\t1\tSZ\tZ\nArmy\t1\tH\tLH"
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - move 1 army from South Zeth to Zeth
  - move 1 army from Heor to Lower Heor
- voice: spreadsheet
  position: warlocks-fire
  text: "Action\tWhat\tWhere\tMana\nRaise\tArmy\tHeor\t0\nSummon\tHellhound\tTower\t4\nBuild\tLaboratory\tNorth Heor\t0\nDonate\t10\t\t10\nTotal\t\t\t14"
  means:
  - raise army at Heor
  - summon hellhound
  - build laboratory in North Heor
  - donate 10
- voice: spreadsheet
  position: warlocks-fire
  text: '| Province | Order |

    |---|---|

    | East Heor | 1 army to North Ryn |

    | Heor | 2 armies + Maya to West Heor |

    | South Zeth | build keep |

    | North Heor | build laboratory |'
  means:
  - move 1 army from East Heor to North Ryn
  - move 2 armies and Maya from Heor to West Heor
  - build keep in South Zeth
  - build laboratory in North Heor
- voice: spreadsheet
  position: warlocks-fire
  text: '#,order,target,notes

    1,cast Kindle,West Heor,4 mana

    2,move 2 armies from Heor,West Heor,

    3,build temple,East Heor,'
  means:
  - cast Kindle on West Heor
  - move 2 armies from Heor to West Heor
  - build temple in East Heor
- voice: status block
  position: warlocks-fire
  text: '**Ada the Red** | Fire / Vutar

    Mana: 19/19

    Research: Attunement I (5/20)

    Provinces: EH, H, SZ, NH


    **Orders**

    - Raise army at EH

    - 2 hellhounds EH to UR

    - Build generator in SZ

    - Donate 6'
  means:
  - raise army at East Heor
  - move 2 hellhounds from East Heor to Upper Ryn
  - build generator in South Zeth
  - donate 6
- voice: status block
  position: warlocks-fire
  text: 'Move 1 army from South Zeth to Lower Zeth

    Summon a hellhound


    [spoiler=Realm]

    East Heor: Tower, Vault, 1 army, 2 hellhounds

    Heor: Keep, Lab, 2 armies, Maya

    South Zeth: Temple, Node, 1 army

    North Heor: Generator

    [/spoiler]'
  means:
  - move 1 army from South Zeth to Lower Zeth
  - summon hellhound
- voice: status block
  position: warlocks-fire
  text: 'Summer, Year 2

    Starting mana 19


    Spells: War Drums on WH (-4), Kindle on WH (-4)

    Movement: 2 armies and Maya, H to WH

    Recruitment: 1 army at H

    Construction: none


    Mana left: 11

    Upkeep: 8 hounds + 3 Maya'
  means:
  - cast War Drums on West Heor
  - cast Kindle on West Heor
  - move 2 armies and Maya from Heor to West Heor
  - raise army at Heor
- voice: status block
  position: warlocks-fire
  text: 'Current: 4 provinces, 4 armies, 2 hounds, 19 mana

    Known: Magic I

    This turn: donate 15, labs in SZ and NH

    After: 4 mana, Attunement I complete

    Ready!'
  means:
  - donate 15
  - build laboratory in South Zeth
  - build laboratory in North Heor
  ready: true
- voice: comments
  position: warlocks-fire
  text: 'Raise army at Heor (so the keep isn''t empty)

    Move 2 armies and Maya from Heor to Lower Heor (free land, no point bleeding on West Heor)

    Build generator in Heor (last slot there)'
  means:
  - raise army at Heor
  - move 2 armies and Maya from Heor to Lower Heor
  - build generator in Heor
- voice: comments
  position: warlocks-fire
  text: These dogs are eating me alive. Disband one hellhound. The other one goes to Lower Zeth, he may as well earn his dinner. And donate 12, I'm sick of looking at 5/20.
  means:
  - disband 1 hellhound in East Heor
  - donate 12
  - move 1 hellhound from East Heor to Lower Zeth
- voice: comments
  position: warlocks-fire
  text: 'research Warcraft I  // yes I know I lose half the points

    donate 10  // to get it going

    build lab in EH  // should have done this on turn 1'
  means:
  - research Warcraft I
  - donate 10
  - build laboratory in East Heor
- voice: comments
  position: warlocks-fire
  text: '1. Cast Long March on Heor - been wanting to try this

    2. 2 armies Heor -> North Heor -> Corth - Maya stays home

    3. Keep in South Zeth - I don''t trust Cy near my node'
  means:
  - cast Long March on Heor
  - move 2 armies from Heor to North Heor to Corth
  - build keep in South Zeth
- voice: later plans
  position: warlocks-fire
  text: 'This turn: move the 2 hellhounds from East Heor to Heor, raise an army at Heor.

    Next turn: attack West Heor with everything and cast Kindle.'
  means:
  - move 2 hellhounds from East Heor to Heor
  - raise army at Heor
- voice: later plans
  position: warlocks-fire
  text: Donate 15 to finish Attunement. Once that's in I'll research Magic II. Build a generator at the tower and move my South Zeth army to Zeth; it'll carry on to North Zeth in autumn.
  means:
  - donate 15
  - build generator in East Heor
  - move 1 army from South Zeth to Zeth
- voice: later plans
  position: warlocks-fire
  text: 'Turn 6

    - army from EH to NR

    - temples in H and NH


    Turn 7 (tentative)

    - pray

    - NR to R'
  means:
  - move 1 army from East Heor to North Ryn
  - build temple in Heor
  - build temple in North Heor
- voice: later plans
  position: warlocks-fire
  text: Summon 1 hellhound and build a vault in South Zeth. I'm going to harvest that node eventually but not this turn.
  means:
  - summon hellhound
  - build vault in South Zeth
- voice: second thoughts
  position: warlocks-fire
  draft:
  - raise army at Heor
  - move 2 hellhounds from East Heor to Lower Zeth
  text: Actually send the hounds to North Ryn instead of Lower Zeth. Rest is the same.
  means:
  - raise army at Heor
  - move 2 hellhounds from East Heor to North Ryn
- voice: second thoughts
  position: warlocks-fire
  draft:
  - build laboratory in North Heor
  - donate 5
  - summon hellhound
  text: Scratch the summon, and make the donation 12.
  means:
  - build laboratory in North Heor
  - donate 12
- voice: second thoughts
  position: warlocks-fire
  draft:
  - raise army at East Heor
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  text: Got cold feet. Cancel the attack on West Heor and the Kindle too. Keep the raise.
  means:
  - raise army at East Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - build generator in South Zeth
  - build laboratory in North Heor
  text: 'EDIT: make that a keep in North Heor rather than a lab. Also forgot to move the SZ army to Zeth'
  means:
  - build generator in South Zeth
  - build keep in North Heor
  - move 1 army from South Zeth to Zeth
- voice: second thoughts
  position: warlocks-fire
  draft:
  - summon 2 hellhounds
  - move 1 army from South Zeth to Lower Zeth
  - build temple in Heor
  text: 'Ignore my previous orders, here''s the new set:

    move 1 army from Heor to Lower Heor

    donate all'
  means:
  - donate all
  - move 1 army from Heor to Lower Heor
- voice: no orders
  position: warlocks-fire
  text: Does Maya's bonus apply to hellhounds or only to armies? I'll send orders tonight.
  means: []
- voice: no orders
  position: warlocks-fire
  draft:
  - raise army at Heor
  - donate 5
  text: lol Cy's post about marching on Heor was great. Nice map this week btw
  means:
  - raise army at Heor
  - donate 5
- voice: no orders
  position: warlocks-fire
  draft:
  - summon hellhound
  - build laboratory in North Heor
  text: No changes from me, ready to go.
  means:
  - summon hellhound
  - build laboratory in North Heor
  ready: true
- voice: terse
  position: warlocks-storm
  text: Bolt UK. Everything in K attacks UK. Raise.
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: terse
  position: warlocks-storm
  text: insight; labs WK + NK
  means:
  - cast Insight
  - build laboratory in West Kesh
  - build laboratory in North Kesh
- voice: terse
  position: warlocks-storm
  text: 'NK army > UJ

    1 K army > C

    summon wyrm'
  means:
  - move 1 army from North Kesh to Upper Jarn
  - move 1 army from Kesh to Corth
  - summon thunderwyrm
- voice: terse
  position: warlocks-storm
  text: Unmake Upper Kesh, donate 9, keep in Kesh. Ready.
  means:
  - cast Unmake on Upper Kesh
  - donate 9
  - build keep in Kesh
  ready: true
- voice: role-played
  position: warlocks-storm
  text: Black clouds pile up over the Kesh highlands. Ada lifts one finger and hurls a Bolt at Upper Kesh. Then she unchains the thunderwyrm and sends it into Upper Kesh to feast on whatever is left.
  means:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
- voice: role-played
  position: warlocks-storm
  text: '"Seios, Keeper of the Page, hear your servant!" I offer a Grand Prayer. Temples are to be built in West Kesh and North Kesh, so that he may know I am sincere.'
  means:
  - pray
  - build temple in West Kesh
  - build temple in North Kesh
- voice: role-played
  position: warlocks-storm
  text: 'The Stormqueen''s decrees, given at Kesh:


    Firstly, that a new army be raised at the Tower.

    Secondly, that one army march from Kesh to West Kesh, there to guard the Node.


    Proclamation: Bo, leave Upper Kesh or be removed from it.'
  means:
  - raise army at Kesh
  - move 1 army from Kesh to West Kesh
  - say Bo, leave Upper Kesh or be removed from it.
- voice: role-played
  position: warlocks-storm
  text: '"A laboratory? That puddle-witch can barely read." Ada sniffs, and casts Unmake on Upper Kesh. Afterwards she retires to her study with a pot of tea and casts Insight.'
  means:
  - cast Unmake on Upper Kesh
  - cast Insight
- voice: phone
  position: warlocks-storm
  text: ok all in on upper kesh, 2 armies and the wyrm from kesh plus the guy from north kesh. bolt it first
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
- voice: phone
  position: warlocks-storm
  text: Can u summon another thunder wyrm for me and put a keep in north Kesh
  means:
  - summon thunderwyrm
  - build keep in North Kesh
- voice: phone
  position: warlocks-storm
  text: 'cast insite

    donate 11

    raise an army pls

    battery at 2% lol'
  means:
  - cast Insight
  - donate 11
  - raise army at Kesh
- voice: phone
  position: warlocks-storm
  text: One army from kesh to west corth.. mana gen in west kesh and another in kesh.. think thats all i can afford to do
  means:
  - move 1 army from Kesh to West Corth
  - build generator in West Kesh
  - build generator in Kesh
- voice: mail reply
  position: warlocks-storm
  text: 'Hi,


    Orders below.


    Raise an army at Kesh

    Cast Insight

    Build a lab in Kesh

    North Kesh army to Upper Jarn


    Cheers, Ada

    --

    Ada Lindqvist | Accounts Payable | ext. 214'
  means:
  - raise army at Kesh
  - cast Insight
  - build laboratory in Kesh
  - move 1 army from North Kesh to Upper Jarn
- voice: mail reply
  position: warlocks-storm
  text: 'On Tuesday, GM wrote:

    > Bo moves 1 army and 1 selkie from Upper Corth to Upper Kesh.

    > Bo builds a laboratory in Upper Kesh.


    Well that''s rude. Cast Bolt on Upper Kesh and build a keep in North Kesh. Troops stay where they are.


    A.'
  means:
  - cast Bolt on Upper Kesh
  - build keep in North Kesh
- voice: mail reply
  position: warlocks-storm
  text: '> Did you mean the wyrm to go to Upper Corth or Upper Kesh?


    Sorry for the muddle. The thunderwyrm goes to Upper Corth. Please donate 7 mana as well.


    Thanks for running this!'
  means:
  - move 1 thunderwyrm from Kesh to Upper Corth
  - donate 7
- voice: mail reply
  position: warlocks-storm
  text: 'Re: Re: Turn 10 reminder


    Evening Sam - I''d like to summon a thunderwyrm, raise my army at the tower, and build a magic vault there. Those are final, so mark me as ready.


    Get Outlook for Android'
  means:
  - summon thunderwyrm
  - raise army at Kesh
  - build vault in Kesh
  ready: true
- voice: spreadsheet
  position: warlocks-storm
  text: "From\tTo\tArmies\tThunderwyrms\nKesh\tUpper Kesh\t2\t1\nNorth Kesh\tUpper Kesh\t1\t0"
  means:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: "Spell\tTarget\tCost\nBolt\tUK\t4\nInsight\t-\t4\nUnmake\tUK\t6\n\tSum\t14"
  means:
  - cast Bolt on Upper Kesh
  - cast Insight
  - cast Unmake on Upper Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: "Raise\tKesh\nBuild 1\tLaboratory\tWest Kesh\nBuild 2\tTemple\tNorth Kesh\nMove\t1 army\tKesh\tCorth\nDonate\t5\nSpells\tnone"
  means:
  - raise army at Kesh
  - build laboratory in West Kesh
  - build temple in North Kesh
  - move 1 army from Kesh to Corth
  - donate 5
- voice: spreadsheet
  position: warlocks-storm
  text: '```

    Type    | Detail        | From | To/In

    --------+---------------+------+------

    move    | 1 army        | NK   | WK

    build   | keep          |      | WK

    summon  | 1 thunderwyrm |      |

    ```'
  means:
  - move 1 army from North Kesh to West Kesh
  - build keep in West Kesh
  - summon thunderwyrm
- voice: status block
  position: warlocks-storm
  text: 'ADA - Storm - Seios - Turn 10

    Mana 15 | Income 7 | Upkeep 6

    Project: Library

    Armies 3/4


    Orders: cast Insight, raise army in Kesh, build generator in West Kesh'
  means:
  - cast Insight
  - raise army at Kesh
  - build generator in West Kesh
- voice: status block
  position: warlocks-storm
  text: 'Forces

    Kesh: 2 armies, 1 thunderwyrm

    North Kesh: 1 army

    Enemy in Upper Kesh: 1 army, 1 selkie


    Actions

    Thunderwyrm attacks Upper Kesh

    North Kesh army attacks Upper Kesh

    Bolt on Upper Kesh'
  means:
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
- voice: status block
  position: warlocks-storm
  text: '[b]Orders[/b]

    [list]

    [*]Grand Prayer

    [*]Donate 5 mana

    [*]Temple in West Kesh

    [/list]

    [b]Stats[/b]

    Mana: 15 - 10 - 5 = 0

    Piety: 25%

    Temples: 1 (Kesh)'
  means:
  - pray
  - donate 5
  - build temple in West Kesh
- voice: status block
  position: warlocks-storm
  text: 'Name: Ada

    School: Storm

    Tower: Kesh

    Mana: 15 -> 11

    Research: switch to Magic II

    Cast: Insight

    Build: Laboratory (North Kesh)

    Moves: none'
  means:
  - research Magic II
  - cast Insight
  - build laboratory in North Kesh
- voice: comments
  position: warlocks-storm
  text: 'Unmake on Upper Kesh. Petty? Yes. Worth 6 mana? Also yes.

    Build a keep in Kesh, since that selkie can move two.

    Raise an army as usual.'
  means:
  - cast Unmake on Upper Kesh
  - build keep in Kesh
  - raise army at Kesh
- voice: comments
  position: warlocks-storm
  text: 'Move 2 armies and the thunderwyrm from K to UK # odds look about 90%

    Build keep in UK # optimistic, I know

    Raise army at K # somebody has to mind the tower'
  means:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - build keep in Upper Kesh
  - raise army at Kesh
- voice: comments
  position: warlocks-storm
  text: I thought about attacking Upper Kesh but Bo has been decent to me so far, so no fighting. Cast Insight and donate whatever mana is left.
  means:
  - cast Insight
  - donate all
- voice: comments
  position: warlocks-storm
  text: '- Demolish the generator in North Kesh (not leaving it for Bo)

    - Build a keep in North Kesh

    - Build a generator in West Kesh (safer back there)'
  means:
  - demolish generator in North Kesh
  - build keep in North Kesh
  - build generator in West Kesh
- voice: later plans
  position: warlocks-storm
  text: Summon a second thunderwyrm and raise an army. Next turn both wyrms hit Upper Kesh, with a Bolt to soften it up.
  means:
  - summon thunderwyrm
  - raise army at Kesh
- voice: later plans
  position: warlocks-storm
  text: 'Now: Insight, donate 10, lab in WK.

    Later: Magic II after the Library, then Tempest on Bo''s generators.'
  means:
  - cast Insight
  - donate 10
  - build laboratory in West Kesh
- voice: later plans
  position: warlocks-storm
  text: The plan is to own all of Jarn by next spring. For now, move one army from Kesh to West Corth and the North Kesh army to Upper Jarn. I'll build keeps there over the winter.
  means:
  - move 1 army from Kesh to West Corth
  - move 1 army from North Kesh to Upper Jarn
- voice: later plans
  position: warlocks-storm
  text: 'Build temples in NK and WK so I can pray next turn at 75%. Bolt Upper Kesh meanwhile.


    Heads up, I''m away for turn 12, will send those orders early.'
  means:
  - build temple in North Kesh
  - build temple in West Kesh
  - cast Bolt on Upper Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - cast Bolt on Upper Kesh
  - raise army at Kesh
  text: swap the bolt for Unmake, same target
  means:
  - cast Unmake on Upper Kesh
  - raise army at Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
  text: Hmm, that leaves the tower empty. Only send 1 army with the wyrm, the other stays in Kesh.
  means:
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - build laboratory in West Kesh
  - build keep in North Kesh
  - cast Insight
  text: Sorry, the lab should be in Kesh, not West Kesh.
  means:
  - build laboratory in Kesh
  - build keep in North Kesh
  - cast Insight
- voice: second thoughts
  position: warlocks-storm
  draft:
  - move 1 army from North Kesh to Upper Jarn
  - pray
  text: 25% is terrible odds. Don't pray, summon a thunderwyrm instead.
  means:
  - move 1 army from North Kesh to Upper Jarn
  - summon thunderwyrm
- voice: second thoughts
  position: warlocks-storm
  draft:
  - raise army at Kesh
  - cast Insight
  text: 'One more thing on top of what I sent: donate 4. Now I''m done.'
  means:
  - raise army at Kesh
  - cast Insight
  - donate 4
  ready: true
- voice: no orders
  position: warlocks-storm
  text: Could I get a day's extension? Bo and I are still talking about Upper Kesh.
  means: []
- voice: no orders
  position: warlocks-storm
  draft:
  - cast Bolt on Upper Kesh
  - build keep in Kesh
  text: If I attack Upper Kesh and the selkie moves out the same turn, do we still fight? Just wondering.
  means:
  - cast Bolt on Upper Kesh
  - build keep in Kesh
- voice: role-played
  position: warlocks-storm
  text: Thunder answers when I call. I summon a second thunderwyrm to coil about my spire, while one army marches out of Kesh to claim Upper Corth in my name.
  means:
  - summon thunderwyrm
  - move 1 army from Kesh to Upper Corth
- voice: terse
  position: warlocks-fire
  text: |-
    raise H
    2 armies + Maya H > WH
    gen SZ, lab NH
  means:
  - raise army at Heor
  - move 2 armies and Maya from Heor to West Heor
  - build generator in South Zeth
  - build laboratory in North Heor
- voice: terse
  position: warlocks-fire
  text: Hounds to LZ. Army at tower. Donate 10.
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - raise army at East Heor
  - donate 10
- voice: terse
  position: warlocks-fire
  text: 'T6: summon 1 hound, SZ army takes Zeth, lab + generator in EH. Done.'
  means:
  - summon hellhound
  - move 1 army from South Zeth to Zeth
  - build laboratory in East Heor
  - build generator in East Heor
  ready: true
- voice: terse
  position: warlocks-fire
  text: |-
    Kindle WH
    Attack WH from Heor, both armies
    Recruit in Heor
  means:
  - cast Kindle on West Heor
  - move 2 armies from Heor to West Heor
  - raise army at Heor
- voice: roleplay
  position: warlocks-fire
  text: |-
    Ada stands at the highest window of her tower and watches the smoke rise over the west. "They have had their chance."

    Maya is to lead both armies out of Heor and storm West Heor. Behind her, a fresh army is raised in Heor's keep, and the masons begin a temple in North Heor.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - raise army at Heor
  - build temple in North Heor
- voice: roleplay
  position: warlocks-fire
  text: |-
    *The brazier flares, and something with too many teeth climbs out of it.*

    **Summon a Hellhound**

    *Its elder brothers are already scratching at the gate.*

    **Send 2 Hellhounds from East Heor to Upper Ryn**

    *The scholars complain about the noise. She pays them to stop.*

    **Donate 6 mana to research**
  means:
  - summon hellhound
  - move 2 hellhounds from East Heor to Upper Ryn
  - donate 6
- voice: roleplay
  position: warlocks-fire
  text: |-
    To my steward, greetings.

    You will see to it that a laboratory is built in South Zeth and another in North Heor. The garrison of South Zeth has grown fat; let it march on Lower Zeth. Have this cried in every market: "The Ember Queen wants no war with Bo."

    Fail me not,
    Ada, the Ember Queen
  means:
  - build laboratory in South Zeth
  - build laboratory in North Heor
  - move 1 army from South Zeth to Lower Zeth
  - say The Ember Queen wants no war with Bo.
- voice: roleplay
  position: warlocks-fire
  text: Vutar, Lord of the Red Field, hear your daughter! I offer a Grand Prayer, and while the altar still smokes my two armies in Heor fall upon West Heor. Let the cowards there learn what a real war
    looks like.
  means:
  - pray
  - move 2 armies from Heor to West Heor
- voice: phone
  position: warlocks-fire
  text: hey on the bus so quick one, raise an army in heor and send the 2 dogs to north ryn. build a generator in south zeth thx
  means:
  - raise army at Heor
  - move 2 hellhounds from East Heor to North Ryn
  - build generator in South Zeth
- voice: phone
  position: warlocks-fire
  text: |-
    Summon 2 hell hounds
    Biuld lab in east heor
    Move 1 army form heor to lower heor
    Rest of my mana into research 🙏
  means:
  - summon 2 hellhounds
  - build laboratory in East Heor
  - move 1 army from Heor to Lower Heor
  - donate all
- voice: phone
  position: warlocks-fire
  text: cant see the map properly lol. maya and her 2 armys attack west heor, war drums on it too
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast War Drums on West Heor
- voice: phone
  position: warlocks-fire
  text: Keep in north heor pls. And a temple there aswell. New army at my tower. Thats me done 👍
  means:
  - build keep in North Heor
  - build temple in North Heor
  - raise army at East Heor
  ready: true
- voice: mail
  position: warlocks-fire
  text: |-
    Hi Tom,

    Sorry for the wait. Orders for turn 6:

    1. Raise an army at East Heor
    2. Move the army in East Heor to Lower Zeth
    3. Build a Mana Generator in Heor
    4. Donate 8 mana

    Best,
    Ada

    On Tue, 4 Mar 2025 at 19:02, Tom <gm@example.org> wrote:
    > Turn 5 is up. Bo built a keep in Lower Fenn.
    > Orders by Friday please.
  means:
  - raise army at East Heor
  - move 1 army from East Heor to Lower Zeth
  - build generator in Heor
  - donate 8
- voice: mail
  position: warlocks-fire
  text: |-
    > You have two builds this turn.

    Generator and laboratory, both in South Zeth.

    > Do you want to raise an army?

    Yes, at Heor.

    > Your research is at 5/20.

    Donate 15 so it finishes.
  means:
  - build generator in South Zeth
  - build laboratory in South Zeth
  - raise army at Heor
  - donate 15
- voice: mail
  position: warlocks-fire
  text: |-
    Subject: RE: Warlocks - Summer Y2

    Please move both hellhounds up to Heor and summon one more at the tower. Nothing else from me this week.

    Sent from my iPad
  means:
  - move 2 hellhounds from East Heor to Heor
  - summon hellhound
- voice: mail
  position: warlocks-fire
  text: |-
    Thanks for the reminder! I'll take Zeth with the army from South Zeth, and put up a keep in South Zeth behind it.

    Ada

    -----Original Message-----
    From: GM
    Sent: Thursday 10:14
    Subject: Missing orders

    Last turn you sent:
    raise army at Heor
    build generator in North Heor
    I have nothing yet for this one.
  means:
  - move 1 army from South Zeth to Zeth
  - build keep in South Zeth
- voice: spreadsheet
  position: warlocks-fire
  text: "Action\tWhat\tFrom\tTo\nMove\t2 Armies\tHeor\tWest Heor\nMove\t2 Hellhounds\tEast Heor\tLower Zeth\nRaise\tArmy\t\tHeor\nBuild\tLaboratory\t\tNorth Heor"
  means:
  - move 2 armies from Heor to West Heor
  - move 2 hellhounds from East Heor to Lower Zeth
  - raise army at Heor
  - build laboratory in North Heor
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    | Province | Order |
    |---|---|
    | East Heor | summon 1 hellhound |
    | Heor | raise army |
    | South Zeth | build generator |
    | North Heor | build temple |
  means:
  - summon hellhound
  - raise army at Heor
  - build generator in South Zeth
  - build temple in North Heor
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    Order,Mana,Left
    Start,,19
    Cast Kindle on West Heor,4,15
    Move 2 armies and Maya from Heor to West Heor,0,15
    Summon 1 hellhound,4,11
    Donate 5,5,6
  means:
  - cast Kindle on West Heor
  - move 2 armies and Maya from Heor to West Heor
  - summon hellhound
  - donate 5
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    Unit          Location   Destination
    Army          EH         stay
    Hellhound x2  EH         NR
    Army x2       H          LH
    Army          SZ         Z
  means:
  - move 2 hellhounds from East Heor to North Ryn
  - move 2 armies from Heor to Lower Heor
  - move 1 army from South Zeth to Zeth
- voice: status
  position: warlocks-fire
  text: |-
    Ada - Fire / Vutar
    Mana: 19/19
    Provinces: East Heor, Heor, South Zeth, North Heor
    Research: Attunement I (5/20)

    Orders:
    - Raise army at Heor
    - Build generator in East Heor
    - Build generator in Heor
    - Donate 15
  means:
  - raise army at Heor
  - build generator in East Heor
  - build generator in Heor
  - donate 15
- voice: status
  position: warlocks-fire
  text: |-
    [b]Turn 6[/b]
    Hellhounds (2) East Heor -> Upper Ryn
    Build Vault in South Zeth

    [spoiler=Stats]
    Armies: 1 in East Heor, 2 in Heor, 1 in South Zeth
    Units: 2 Hellhounds
    Hero: Maya (General, 3/turn)
    Buildings: keep and laboratory in Heor, temple in South Zeth
    [/spoiler]
  means:
  - move 2 hellhounds from East Heor to Upper Ryn
  - build vault in South Zeth
- voice: status
  position: warlocks-fire
  text: |-
    Warlock: Ada
    Tower: East Heor
    Mana before: 19
    Raise: East Heor
    Summon: none
    Spells: War Drums on West Heor
    Moves: 2 armies + Maya, Heor to West Heor
    Builds: Temple (Heor), Lab (North Heor)
    Research: unchanged
    Mana after: 15
  means:
  - raise army at East Heor
  - cast War Drums on West Heor
  - move 2 armies and Maya from Heor to West Heor
  - build temple in Heor
  - build laboratory in North Heor
- voice: status
  position: warlocks-fire
  text: |-
    Income 7, upkeep 11 (ouch). 4 provinces, 4/5 armies, 1 node.

    So: dismiss Maya, disband one of the hellhounds, and build generators at EH and SZ.
  means:
  - dismiss Maya
  - disband 1 hellhound in East Heor
  - build generator in East Heor
  - build generator in South Zeth
- voice: comments
  position: warlocks-fire
  text: |-
    Move 2 armies and Maya from Heor to West Heor (only one defender, should be fine)
    Raise army at Heor (so the keep isn't empty)
    Build generator in South Zeth (the dogs are eating me alive)
  means:
  - move 2 armies and Maya from Heor to West Heor
  - raise army at Heor
  - build generator in South Zeth
- voice: comments
  position: warlocks-fire
  text: I thought hard about harvesting South Zeth but I'm at the cap so it would be wasted. Instead I'll donate 12 and cast Kindle on West Heor. Both Heor armies go in. Maya stays home, I don't want her
    captured.
  means:
  - donate 12
  - cast Kindle on West Heor
  - move 2 armies from Heor to West Heor
- voice: comments
  position: warlocks-fire
  text: |-
    switch research to Crystalcraft I // yes I know I lose half
    donate 13 // should finish it exactly
    demolish the vault in EH // never needed it
    build lab in EH
  means:
  - research Crystalcraft I
  - donate 13
  - demolish vault in East Heor
  - build laboratory in East Heor
- voice: comments
  position: warlocks-fire
  text: |-
    Great update as always, the bit with Cy's golem made me laugh.

    Land grab time, since nobody's guarding any of it: one hellhound to North Ryn, the other to Upper Ryn, and the tower's army to Lower Zeth. Raise a new army at the tower so that I'm not completely naked.
  means:
  - move 1 hellhound from East Heor to North Ryn
  - move 1 hellhound from East Heor to Upper Ryn
  - move 1 army from East Heor to Lower Zeth
  - raise army at East Heor
- voice: plans
  position: warlocks-fire
  text: |-
    This turn: hellhounds move to Heor, raise an army at Heor.
    Next turn: everything attacks West Heor with Kindle.
  means:
  - move 2 hellhounds from East Heor to Heor
  - raise army at Heor
- voice: plans
  position: warlocks-fire
  text: Donate 15 to finish Attunement. After that I'll probably go for Magic II, but I'll tell you next turn. Build labs in NH and SZ.
  means:
  - donate 15
  - build laboratory in North Heor
  - build laboratory in South Zeth
- voice: plans
  position: warlocks-fire
  text: Send the South Zeth army to Lower Zeth. In autumn it'll carry on to West Zeth. Build a keep in North Heor now, so I can raise there from turn 7.
  means:
  - move 1 army from South Zeth to Lower Zeth
  - build keep in North Heor
- voice: plans
  position: warlocks-fire
  text: The long game is to get piety to 60% and then pray every turn. For now just temples in East Heor and North Heor, and an army at Heor. I'll harvest the node some time in winter.
  means:
  - build temple in East Heor
  - build temple in North Heor
  - raise army at Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - raise army at Heor
  - build generator in South Zeth
  - donate 5
  text: Actually make that generator a laboratory, same place.
  means:
  - raise army at Heor
  - build laboratory in South Zeth
  - donate 5
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  - raise army at Heor
  - build temple in North Heor
  text: Cold feet. Call off the attack on West Heor, and no Kindle either. The rest stands.
  means:
  - raise army at Heor
  - build temple in North Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 hellhounds from East Heor to Lower Zeth
  - donate 4
  - build generator in East Heor
  text: sorry, hounds to North Ryn instead of Lower Zeth. and bump the donation up to 10
  means:
  - move 2 hellhounds from East Heor to North Ryn
  - donate 10
  - build generator in East Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - summon 2 hellhounds
  - raise army at Heor
  - build keep in South Zeth
  text: |-
    Ignore what I sent earlier. New orders:
    raise army at East Heor
    move 1 army from South Zeth to Zeth
    donate all
  means:
  - raise army at East Heor
  - move 1 army from South Zeth to Zeth
  - donate all
- voice: second thoughts
  position: warlocks-fire
  draft:
  - raise army at Heor
  - build laboratory in North Heor
  text: Forgot my second build! Add a generator in Heor. Now I'm ready.
  means:
  - raise army at Heor
  - build laboratory in North Heor
  - build generator in Heor
  ready: true
- voice: no orders
  position: warlocks-fire
  text: Does Maya's bonus count if she's just sitting in Heor when it gets attacked?
  means: []
- voice: no orders
  position: warlocks-fire
  text: Away at my sister's until Sunday, I'll try to get my turn in when I'm back. Don't let Bo burn anything.
  means: []
- voice: no orders
  position: warlocks-fire
  draft:
  - raise army at Heor
  - donate 5
  text: Oof, that was a rough roll for Cy. Nice map this week btw
  means:
  - raise army at Heor
  - donate 5
- voice: terse
  position: warlocks-storm
  text: Bolt UK. Everything in Kesh attacks UK. Raise K.
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: terse
  position: warlocks-storm
  text: |-
    insight
    lab K
    lab WK
    donate 11
  means:
  - cast Insight
  - build laboratory in Kesh
  - build laboratory in West Kesh
  - donate 11
- voice: terse
  position: warlocks-storm
  text: +1 wyrm, +1 army, keep @ NK
  means:
  - summon thunderwyrm
  - raise army at Kesh
  - build keep in North Kesh
- voice: terse
  position: warlocks-storm
  text: NK army -> UJ; 1 army K -> WC; generator WK; ready
  means:
  - move 1 army from North Kesh to Upper Jarn
  - move 1 army from Kesh to West Corth
  - build generator in West Kesh
  ready: true
- voice: roleplay
  position: warlocks-storm
  text: Thunder rolls across Kesh. Ada lifts one hand, and a Bolt falls on Upper Kesh. Before the echo has died, her thunderwyrm uncoils from the tower and descends on that same unhappy province, with both
    armies of Kesh marching in its shadow.
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
- voice: roleplay
  position: warlocks-storm
  text: |-
    "Knowledge in the hands of a fool is an insult to Seios," Ada murmurs.

    She casts Unmake on Bo's laboratory in Upper Kesh, then orders a laboratory of her own built in North Kesh, purely out of spite.
  means:
  - cast Unmake on Upper Kesh
  - build laboratory in North Kesh
- voice: roleplay
  position: warlocks-storm
  text: |-
    From the Chronicle of the Storm Court, Summer of the third year:

    The rains came early and the people were afraid. Their mistress did not leave her tower for nine days.

    OOC: summon a thunderwyrm, raise an army in Kesh, temple in West Kesh.
  means:
  - summon thunderwyrm
  - raise army at Kesh
  - build temple in West Kesh
- voice: roleplay
  position: warlocks-storm
  text: 'Captain! Take one army from Kesh and plant my banner in Corth. Masons, I want a keep in North Kesh before the leaves turn. And herald, proclaim: "Bo, your seal is trespassing on my lawn."'
  means:
  - move 1 army from Kesh to Corth
  - build keep in North Kesh
  - say Bo, your seal is trespassing on my lawn.
- voice: phone
  position: warlocks-storm
  text: bolt upper kesh n send the wyrm in, armies stay put
  means:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
- voice: phone
  position: warlocks-storm
  text: Hi sorry at work. Cast insight, raise army, build a temple in north Kesh and a generator in west Kesh. Ty
  means:
  - cast Insight
  - raise army at Kesh
  - build temple in North Kesh
  - build generator in West Kesh
- voice: phone
  position: warlocks-storm
  text: summon another thunder worm (stupid autocorrect) and move 1 army from kesh to west kesh
  means:
  - summon thunderwyrm
  - move 1 army from Kesh to West Kesh
- voice: phone
  position: warlocks-storm
  text: ill pray this turn 🤞 donate the other 5. lab in kesh
  means:
  - pray
  - donate 5
  - build laboratory in Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    Dear Tom,

    Bo has left me little choice. Please attack Upper Kesh with the two armies and the thunderwyrm from Kesh, and also with the army from North Kesh. I would like to raise an army at the tower as well.

    Kind regards,
    Ada

    --
    Ada Marsh | Accounts | Please consider the environment before printing
  means:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
  - raise army at Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    On Monday, Tom wrote:
    > Bo moved 1 army and 1 selkie to Upper Kesh.
    > Any response?

    Oh yes. Bolt on Upper Kesh, Unmake on Upper Kesh, and build a keep in Kesh.

    A.
  means:
  - cast Bolt on Upper Kesh
  - cast Unmake on Upper Kesh
  - build keep in Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    Re: Re: turn 10 deadline

    Here you go:
    * Cast Insight
    * Build Magic Vault in West Kesh
    * Build Laboratory in West Kesh
    * Raise army in Kesh

    See you Thursday at Pete's?

    Get Outlook for Android
  means:
  - cast Insight
  - build vault in West Kesh
  - build laboratory in West Kesh
  - raise army at Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    > Still researching Library?
    Yes, leave that.
    > Any moves?
    North Kesh army falls back to Kesh.
    > Builds?
    Just a keep in Kesh.

    Cheers, Ada
  means:
  - move 1 army from North Kesh to Kesh
  - build keep in Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: "#\tType\tDetail\tTarget\tCost\n1\tSpell\tBolt\tUpper Kesh\t4\n2\tSpell\tInsight\t-\t4\n3\tSummon\tThunderwyrm\tKesh\t6\n4\tBuild\tKeep\tNorth Kesh\t0\n\t\t\tTotal\t14"
  means:
  - cast Bolt on Upper Kesh
  - cast Insight
  - summon thunderwyrm
  - build keep in North Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    From;To;Pieces
    K;UK;1 thunderwyrm
    K;UC;1 army
    NK;UJ;1 army
  means:
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from Kesh to Upper Corth
  - move 1 army from North Kesh to Upper Jarn
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    Province | Has | Build
    Kesh | Temple | Generator
    North Kesh | Generator | -
    West Kesh | Node | Temple
  means:
  - build generator in Kesh
  - build temple in West Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: "RAISE\tarmy\tKesh\nMOVE\t2 armies\tKesh\tNorth Kesh\nBUILD\tlab\tNorth Kesh\nDONATE\t9"
  means:
  - raise army at Kesh
  - move 2 armies from Kesh to North Kesh
  - build laboratory in North Kesh
  - donate 9
- voice: status
  position: warlocks-storm
  text: |-
    == ADA, STORM WARLOCK ==
    Mana 15 | Piety 25% | Project: Library
    Kesh: 2 armies, 1 thunderwyrm, temple
    North Kesh: 1 army, generator
    West Kesh: node

    == ORDERS ==
    Cast Insight
    Build temple in North Kesh
    Build temple in West Kesh
  means:
  - cast Insight
  - build temple in North Kesh
  - build temple in West Kesh
- voice: status
  position: warlocks-storm
  text: |-
    Raise an army and summon a thunderwyrm, both at Kesh.

    After this I should have:
    Kesh - 3 armies, 2 thunderwyrms
    North Kesh - 1 army
    Mana - 9
  means:
  - raise army at Kesh
  - summon thunderwyrm
- voice: status
  position: warlocks-storm
  text: |-
    Turn 10 (Summer Y3)
    Known spells: Bolt, Insight, Unmake
    Mana: 15
    Last turn: took West Kesh
    This turn: cast Bolt on Upper Kesh, wyrm + 1 army from Kesh to Upper Kesh, build generator in Kesh
  means:
  - cast Bolt on Upper Kesh
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - build generator in Kesh
- voice: status
  position: warlocks-storm
  text: |-
    ```
    Name:   Ada
    School: Storm
    God:    Seios
    Land:   K, NK, WK
    ```
    Change research to Battlements, cast Insight, donate 10.
  means:
  - research Battlements
  - cast Insight
  - donate 10
- voice: comments
  position: warlocks-storm
  text: |-
    Thunderwyrm and 2 armies from Kesh to Upper Kesh - I make it about 80%
    Raise army at Kesh - can't leave the tower empty with a selkie about
    No Unmake, I want that lab for myself!
  means:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: comments
  position: warlocks-storm
  text: Praying at 25% is a mug's game so I'll just cast Insight. Build a lab in Kesh (finally). Everybody holds position.
  means:
  - cast Insight
  - build laboratory in Kesh
- voice: comments
  position: warlocks-storm
  text: |-
    1) Keep in North Kesh. Bo is obviously coming for the generator.
    2) One army from Kesh to North Kesh, same reason.
    3) Bolt at Upper Kesh. It's a coin flip but it's only 4 mana.
  means:
  - build keep in North Kesh
  - move 1 army from Kesh to North Kesh
  - cast Bolt on Upper Kesh
- voice: comments
  position: warlocks-storm
  text: |-
    donate 15  # empty the pot first
    harvest West Kesh  # painful, but Bo would only take it
    summon 2 thunderwyrms  # with the proceeds
  means:
  - donate 15
  - harvest West Kesh
  - summon 2 thunderwyrms
- voice: plans
  position: warlocks-storm
  text: Summon a second thunderwyrm now. It can't move yet, so the attack on Upper Kesh will be next turn. Meanwhile build a generator in West Kesh to feed it.
  means:
  - summon thunderwyrm
  - build generator in West Kesh
- voice: plans
  position: warlocks-storm
  text: |-
    T10: Insight, donate 11, lab in North Kesh
    T11 (tentative): research Magic II, lab in West Kesh
    T12: start bolting things
  means:
  - cast Insight
  - donate 11
  - build laboratory in North Kesh
- voice: plans
  position: warlocks-storm
  text: Move one army from Kesh to Upper Corth, the idea being to surround Bo and squeeze him later. Raise a replacement. Once Library's done I'm thinking Wardstone.
  means:
  - move 1 army from Kesh to Upper Corth
  - raise army at Kesh
- voice: plans
  position: warlocks-storm
  text: Eventually I want all of Jarn. First step is the North Kesh army into Upper Jarn. I'm saving my mana for a prayer next season, so no spells. Temple in West Kesh.
  means:
  - move 1 army from North Kesh to Upper Jarn
  - build temple in West Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - cast Unmake on Upper Kesh
  - raise army at Kesh
  text: Drop the Unmake, cast Bolt there instead.
  means:
  - cast Bolt on Upper Kesh
  - raise army at Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
  text: On reflection leave one of the armies at home, so just the wyrm and 1 army attack.
  means:
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - build keep in West Kesh
  - build laboratory in Kesh
  - cast Insight
  text: oops the keep was meant to be in NK not WK
  means:
  - build keep in North Kesh
  - build laboratory in Kesh
  - cast Insight
- voice: second thoughts
  position: warlocks-storm
  draft:
  - summon thunderwyrm
  - raise army at Kesh
  - build generator in West Kesh
  text: Can't afford the upkeep on a second wyrm after all, please cancel the summon. Put 6 mana into research.
  means:
  - raise army at Kesh
  - build generator in West Kesh
  - donate 6
- voice: second thoughts
  position: warlocks-storm
  draft:
  - pray
  - build temple in North Kesh
  - move 1 army from Kesh to West Corth
  text: Same as before but without the prayer.
  means:
  - build temple in North Kesh
  - move 1 army from Kesh to West Corth
- voice: no orders
  position: warlocks-storm
  text: If I cast Unmake and then take Upper Kesh, is the lab gone for good? Just asking, haven't decided anything.
  means: []
- voice: no orders
  position: warlocks-storm
  text: Still talking to Bo about a truce. Orders to follow tonight.
  means: []
- voice: terse
  position: warlocks-storm
  text: Wyrm to Upper Corth, temples NK & WK
  means:
  - move 1 thunderwyrm from Kesh to Upper Corth
  - build temple in North Kesh
  - build temple in West Kesh
- voice: terse
  position: warlocks-fire
  text: |-
    2 hounds EH>LZ
    raise H
    lab NH, gen SZ
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - raise army at Heor
  - build laboratory in North Heor
  - build generator in South Zeth
- voice: terse
  position: warlocks-fire
  text: Maya + 2 armies H to WH. Drums WH. Donate 8. Done.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast War Drums on West Heor
  - donate 8
  ready: true
- voice: terse
  position: warlocks-fire
  text: army @ tower / temple @ NH / 15 mana into research
  means:
  - raise army at East Heor
  - build temple in North Heor
  - donate 15
- voice: terse
  position: warlocks-fire
  text: |-
    SZ army takes Zeth
    keep SZ
    +1 hellhound
  means:
  - move 1 army from South Zeth to Zeth
  - build keep in South Zeth
  - summon hellhound
- voice: terse
  position: warlocks-fire
  text: pray, raise EH, gen EH, gen H. ready
  means:
  - pray
  - raise army at East Heor
  - build generator in East Heor
  - build generator in Heor
  ready: true
- voice: roleplay
  position: warlocks-fire
  text: |-
    Ada sets down her goblet. The peasants of West Heor have been insolent long enough.

    Maya shall lead both armies out of Heor and into West Heor. I cast Kindle upon West Heor, that their blades may burn. And let a fresh army be raised at the keep in Heor.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  - raise army at Heor
- voice: roleplay
  position: warlocks-fire
  text: '*The kennel doors groan open.* My two hellhounds are loosed from the Tower upon North Ryn. Behind them, in the smoke, I summon a third.'
  means:
  - move 2 hellhounds from East Heor to North Ryn
  - summon hellhound
- voice: roleplay
  position: warlocks-fire
  text: |-
    Hear me, masons! You will build a Temple in North Heor and a Laboratory in South Zeth, and you will not sleep until they stand. I pour ten of my mana into the scholars' work.

    (OOC: that's my turn, ready)
  means:
  - build temple in North Heor
  - build laboratory in South Zeth
  - donate 10
  ready: true
- voice: roleplay
  position: warlocks-fire
  text: |-
    On her knees before the iron altar, the Witch of Cinders offers a Grand Prayer to Vutar. Outside, the two armies of Heor march on West Heor with Maya at their head.

    She has a herald proclaim: "Kneel or be kindling."
  means:
  - pray
  - move 2 armies and Maya from Heor to West Heor
  - say Kneel or be kindling.
- voice: roleplay
  position: warlocks-fire
  text: The ley-line under South Zeth has sung to me for a year. No more. I donate all 19 mana I now hold to research, then harvest the node in South Zeth, and from its dying light I call forth three hellhounds.
  means:
  - donate 19
  - harvest South Zeth
  - summon 3 hellhounds
- voice: phone
  position: warlocks-fire
  text: hey on the bus so quick one, send both dogs from my tower to lower zeth and raise an army in heor thx
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - raise army at Heor
- voice: phone
  position: warlocks-fire
  text: Buuld a lab in north heor and a generator in south zeth. Donate 6 pls
  means:
  - build laboratory in North Heor
  - build generator in South Zeth
  - donate 6
- voice: phone
  position: warlocks-fire
  text: attack west heor w both armies from heor, maya goes too 🔥 kindle on wh. im ready
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  ready: true
- voice: phone
  position: warlocks-fire
  text: can u summon me 2 more hellhounds and move the south zeth guy up to zeth
  means:
  - summon 2 hellhounds
  - move 1 army from South Zeth to Zeth
- voice: phone
  position: warlocks-fire
  text: sry almost forgot!! new army at tower, temple in heor, all my mana to reserch
  means:
  - raise army at East Heor
  - build temple in Heor
  - donate all
- voice: mail
  position: warlocks-fire
  text: |-
    Hi Tom,

    Here are my orders for turn 6:

    1) Raise an army in Heor.
    2) Move both hellhounds from East Heor to Upper Ryn.
    3) Build a Mana Generator in East Heor and another in Heor.
    4) Donate 10 mana to Attunement.

    Thanks for running this,
    Ada
  means:
  - raise army at Heor
  - move 2 hellhounds from East Heor to Upper Ryn
  - build generator in East Heor
  - build generator in Heor
  - donate 10
- voice: mail
  position: warlocks-fire
  text: |-
    Subject: Ada - Summer, Year 2

    Dear GM,

    I would like Maya to take the two armies in Heor into West Heor, supported by War Drums there. Please also put up a laboratory in South Zeth.

    These orders are final, so you can mark me ready.

    Best wishes,
    Ada
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast War Drums on West Heor
  - build laboratory in South Zeth
  ready: true
- voice: mail
  position: warlocks-fire
  text: |-
    Evening,

    Apologies for the delay, we had family over. A quiet turn from me: a keep in North Heor, a vault in South Zeth, and one army raised at the Tower. Nobody moves.

    Ada

    Sent from my iPad
  means:
  - build keep in North Heor
  - build vault in South Zeth
  - raise army at East Heor
- voice: mail
  position: warlocks-fire
  text: |-
    Hello,

    > Orders for turn 6 are due Friday.

    The army in South Zeth should advance to Lower Zeth, and the army in East Heor should replace it in South Zeth. I'm also switching my research to Warcraft I (I know I lose half the points).

    Regards,
    Ada
  means:
  - move 1 army from South Zeth to Lower Zeth
  - move 1 army from East Heor to South Zeth
  - research Warcraft I
- voice: mail
  position: warlocks-fire
  text: "Hi,\n\nMaya is costing me more than she's worth, so please dismiss her. With the savings I'll summon one hellhound. For builds, I'd like a laboratory at the tower and a temple in North Heor.\n\n\
    Cheers\n-- \nAda, Mistress of the East"
  means:
  - dismiss Maya
  - summon hellhound
  - build laboratory in East Heor
  - build temple in North Heor
- voice: spreadsheet
  position: warlocks-fire
  text: "Unit\tFrom\tTo\n2 Hellhounds\tEH\tLZ\n1 Army\tSZ\tZ\n2 Armies + Maya\tH\tWH"
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - move 1 army from South Zeth to Zeth
  - move 2 armies and Maya from Heor to West Heor
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    | Action | What | Where | Mana |
    |---|---|---|---|
    | Raise | Army | Heor | 0 |
    | Summon | Hellhound | East Heor | 4 |
    | Build | Laboratory | North Heor | 0 |
    | Build | Generator | South Zeth | 0 |
    | Total | | | 4 |
  means:
  - raise army at Heor
  - summon hellhound
  - build laboratory in North Heor
  - build generator in South Zeth
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    order,detail,province
    move,2 armies from Heor,West Heor
    cast,Kindle,West Heor
    build,Temple,Heor
    donate,7,
  means:
  - move 2 armies from Heor to West Heor
  - cast Kindle on West Heor
  - build temple in Heor
  - donate 7
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    **Raise:** East Heor
    **Summon:** none
    **Moves:** 1 hellhound EH → NR; 1 hellhound EH → UR
    **Builds:** Lab (EH), Lab (SZ)
    **Spells:** -
    **Donation:** 12
    **Ready:** yes
  means:
  - raise army at East Heor
  - move 1 hellhound from East Heor to North Ryn
  - move 1 hellhound from East Heor to Upper Ryn
  - build laboratory in East Heor
  - build laboratory in South Zeth
  - donate 12
  ready: true
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    Province   | Build      | Troops
    East Heor  | Generator  | hold
    Heor       | -          | 1 army to Lower Heor
    South Zeth | -          | 1 army to Zeth
    North Heor | Keep       | -
  means:
  - build generator in East Heor
  - move 1 army from Heor to Lower Heor
  - move 1 army from South Zeth to Zeth
  - build keep in North Heor
- voice: status
  position: warlocks-fire
  text: |-
    Ada, Fire / Vutar
    Mana: 19/19
    Provinces: EH, H, SZ, NH
    Research: Attunement I (5/20)

    Orders:
    - donate 13
    - raise army in Heor
    - build generator in Heor
  means:
  - donate 13
  - raise army at Heor
  - build generator in Heor
- voice: status
  position: warlocks-fire
  text: I have 2 armies and Maya in Heor, and West Heor has only the one defender. Send all three in. Cast Kindle there, which leaves me 15 mana.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
- voice: status
  position: warlocks-fire
  text: |-
    Start: 19 mana
    Summon 1 hellhound (-4) = 15
    Donate 5 (-5) = 10
    Grand Prayer (-10) = 0
    Upkeep next turn will be 15, ouch.
    Ready.
  means:
  - summon hellhound
  - donate 5
  - pray
  ready: true
- voice: status
  position: warlocks-fire
  text: |-
    Current forces: tower 1 army + 2 hounds, Heor 2 armies, SZ 1 army (4/5 on the army cap).
    Current buildings: vault EH, keep and lab H, temple SZ, generator NH.
    This turn: raise the fifth army at the tower, build a generator in SZ, and move the hounds to Lower Zeth.
  means:
  - raise army at East Heor
  - build generator in South Zeth
  - move 2 hellhounds from East Heor to Lower Zeth
- voice: status
  position: warlocks-fire
  text: Last turn I built the temple in South Zeth, so piety is 20% now. Attunement is at 5 of 20. Donate 15 to finish it off, and build a second temple in North Heor.
  means:
  - donate 15
  - build temple in North Heor
- voice: comments
  position: warlocks-fire
  text: |-
    Move 2 hellhounds from EH to H (they'll hit West Heor next turn)
    Raise army at EH (someone has to mind the shop)
    Build lab in NH
  means:
  - move 2 hellhounds from East Heor to Heor
  - raise army at East Heor
  - build laboratory in North Heor
- voice: comments
  position: warlocks-fire
  text: Donate 15. Once Attunement is done I plan on researching Magic II, but that's for next turn. Build a generator in South Zeth too, since upkeep is killing me.
  means:
  - donate 15
  - build generator in South Zeth
- voice: comments
  position: warlocks-fire
  text: I thought about harvesting the node, but it's too early. Just take Zeth with the army from South Zeth and build a keep in South Zeth. Is Bo always this quiet?
  means:
  - move 1 army from South Zeth to Zeth
  - build keep in South Zeth
- voice: comments
  position: warlocks-fire
  text: |-
    raise army at Heor // last one before the cap
    move 1 army from Heor to North Ryn // free land
    build generator at Heor // temple goes in NH in the autumn
    That's everything, ready
  means:
  - raise army at Heor
  - move 1 army from Heor to North Ryn
  - build generator in Heor
  ready: true
- voice: comments
  position: warlocks-fire
  text: Long-term I want to push west towards Daos and then have words with Cy. For now, Maya and her two armies attack West Heor, with War Drums on it. No prayer this turn, 20% is a joke.
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast War Drums on West Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 hellhounds from East Heor to Lower Zeth
  - raise army at Heor
  - donate 5
  text: Actually send the hounds to North Ryn instead of Lower Zeth. Rest stays.
  means:
  - move 2 hellhounds from East Heor to North Ryn
  - raise army at Heor
  - donate 5
- voice: second thoughts
  position: warlocks-fire
  draft:
  - summon hellhound
  - donate 8
  - build laboratory in North Heor
  text: scrap the summon, I can't afford the upkeep. make the donation 12
  means:
  - donate 12
  - build laboratory in North Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - build laboratory in South Zeth
  - build temple in North Heor
  - raise army at East Heor
  text: 'One change: the lab in SZ should be a generator. Now I''m ready.'
  means:
  - build generator in South Zeth
  - build temple in North Heor
  - raise army at East Heor
  ready: true
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  - build generator in Heor
  text: Cold feet. Call off the attack on West Heor, and cancel the Kindle as well.
  means:
  - build generator in Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 1 army from South Zeth to Zeth
  - donate 15
  - raise army at East Heor
  text: 'Ignore everything I sent earlier. New orders: raise at Heor, summon 2 hellhounds, build a keep at the tower.'
  means:
  - raise army at Heor
  - summon 2 hellhounds
  - build keep in East Heor
- voice: terse
  position: warlocks-storm
  text: |-
    bolt UK
    wyrm + 2 armies K>UK
    raise K
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: terse
  position: warlocks-storm
  text: Insight. Lab K. Lab WK. Ready.
  means:
  - cast Insight
  - build laboratory in Kesh
  - build laboratory in West Kesh
  ready: true
- voice: terse
  position: warlocks-storm
  text: NK army to UJ, summon wyrm, donate rest
  means:
  - move 1 army from North Kesh to Upper Jarn
  - summon thunderwyrm
  - donate all
- voice: terse
  position: warlocks-storm
  text: |-
    unmake + bolt on Upper Kesh
    keep NK
  means:
  - cast Unmake on Upper Kesh
  - cast Bolt on Upper Kesh
  - build keep in North Kesh
- voice: terse
  position: warlocks-storm
  text: temples in NK and WK; pray
  means:
  - build temple in North Kesh
  - build temple in West Kesh
  - pray
- voice: roleplay
  position: warlocks-storm
  text: Thunder rolls over Kesh. Ada lifts one finger and hurls a Bolt at Upper Kesh. Then the Thunderwyrm uncoils from the Tower and falls upon Upper Kesh, with both of the Tower's armies in its wake.
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
- voice: roleplay
  position: warlocks-storm
  text: '"Knowledge is the only wall that never falls," the Stormcaller tells her apprentices. She casts Insight, and orders a laboratory built in West Kesh and a temple in North Kesh.'
  means:
  - cast Insight
  - build laboratory in West Kesh
  - build temple in North Kesh
- voice: roleplay
  position: warlocks-storm
  text: |-
    Bo's alchemists have pried where they should not. Let their laboratory in Upper Kesh be Unmade! Let a new army muster beneath my Tower!

    So it is written. Ready.
  means:
  - cast Unmake on Upper Kesh
  - raise army at Kesh
  ready: true
- voice: roleplay
  position: warlocks-storm
  text: |-
    *climbs to the top of the spire in the rain*
    I summon a second Thunderwyrm.
    *looks north*
    The garrison of North Kesh is to fall back to Kesh. Announce to the world: "The storm is patient, Bo. I am not."
  means:
  - summon thunderwyrm
  - move 1 army from North Kesh to Kesh
  - say The storm is patient, Bo. I am not.
- voice: roleplay
  position: warlocks-storm
  text: O Seios, keeper of every page, thy servant makes her Grand Prayer to thee. Meanwhile one army sets forth from Kesh to claim Corth in thy name, and my builders raise a Keep in North Kesh.
  means:
  - pray
  - move 1 army from Kesh to Corth
  - build keep in North Kesh
- voice: phone
  position: warlocks-storm
  text: zap upper kesh with bolt then send the wyrm in there
  means:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
- voice: phone
  position: warlocks-storm
  text: at work cant see map, just raise an army n build a keep at my tower, donate 10. ready 👍
  means:
  - raise army at Kesh
  - build keep in Kesh
  - donate 10
  ready: true
- voice: phone
  position: warlocks-storm
  text: Summon another thunder wyrm and put a genorator in west kesh
  means:
  - summon thunderwyrm
  - build generator in West Kesh
- voice: phone
  position: warlocks-storm
  text: ok so everything in kesh attacks upper kesh and the army in nk does too lol yolo
  means:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
- voice: phone
  position: warlocks-storm
  text: |-
    insight pls
    oh and 1 army kesh to west corth
    and a lab in nk
  means:
  - cast Insight
  - move 1 army from Kesh to West Corth
  - build laboratory in North Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    Dear Marta,

    For turn 10, please cast Bolt on Upper Kesh and attack it with the Thunderwyrm and one army from Kesh. The other army stays at home. I will also raise an army at the Tower.

    Kind regards,
    Ada
  means:
  - cast Bolt on Upper Kesh
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    Re: Turn 10 reminder

    Thanks for the nudge! Orders below.

    * Cast Insight
    * Donate 11 mana
    * Build a Keep in Kesh
    * Build a Temple in West Kesh

    I'm all done for this turn.
    Ada
  means:
  - cast Insight
  - donate 11
  - build keep in Kesh
  - build temple in West Kesh
  ready: true
- voice: mail
  position: warlocks-storm
  text: |-
    Hi there,

    Great update, I laughed at the bit about the selkie. Could you change my research project to Battlements and put 9 mana towards it? I'd also like to summon a Thunderwyrm.

    Many thanks,
    Ada
  means:
  - research Battlements
  - donate 9
  - summon thunderwyrm
- voice: mail
  position: warlocks-storm
  text: |-
    To: GM
    From: Ada
    Subject: orders

    Please march one army from Kesh to North Kesh to reinforce it, and build a
    keep in North Kesh. My second build is a mana generator in Kesh. Finally,
    cast Unmake on Bo's laboratory in Upper Kesh.

    A.
  means:
  - move 1 army from Kesh to North Kesh
  - build keep in North Kesh
  - build generator in Kesh
  - cast Unmake on Upper Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    Morning!

    I'm away until Tuesday, so I'm sending these early. The North Kesh army goes to Upper Jarn, one army from Kesh goes to Upper Corth, and I raise a replacement in Kesh.

    Have a good weekend,
    Ada
  means:
  - move 1 army from North Kesh to Upper Jarn
  - move 1 army from Kesh to Upper Corth
  - raise army at Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: "#\tOrder\tTarget\tCost\n1\tCast Bolt\tUpper Kesh\t4\n2\tCast Insight\t\t4\n3\tSummon Thunderwyrm\tKesh\t6"
  means:
  - cast Bolt on Upper Kesh
  - cast Insight
  - summon thunderwyrm
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    | From | To | Piece | Qty |
    |------|----|-------|-----|
    | K | UK | Thunderwyrm | 1 |
    | K | UK | Army | 1 |
    | NK | UK | Army | 1 |
  means:
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    ```
    RAISE     army        Kesh
    BUILD     laboratory  Kesh
    BUILD     generator   West Kesh
    DONATE    9
    ```
  means:
  - raise army at Kesh
  - build laboratory in Kesh
  - build generator in West Kesh
  - donate 9
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    Turn,10
    Build 1,Temple in North Kesh
    Build 2,Vault in West Kesh
    Spell,Insight
    Move,none
    Ready,Y
  means:
  - build temple in North Kesh
  - build vault in West Kesh
  - cast Insight
  ready: true
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    [b]Military[/b]
    [list]
    [*]Raise army - Kesh
    [*]1 army - Kesh to Corth
    [/list]
    [b]Construction[/b]
    [list]
    [*]Keep - North Kesh
    [/list]
  means:
  - raise army at Kesh
  - move 1 army from Kesh to Corth
  - build keep in North Kesh
- voice: status
  position: warlocks-storm
  text: |-
    Mana 15 (full). Income 7, wyrm eats 6. Library 0/25.
    Cast Insight and donate 11, so that's 21, plus 2 from the temple.
  means:
  - cast Insight
  - donate 11
- voice: status
  position: warlocks-storm
  text: |-
    Bo has an army and a selkie in Upper Kesh. I have 2 armies and the wyrm in Kesh, 1 army in North Kesh.
    Orders: Bolt Upper Kesh. Move the wyrm and both Kesh armies to Upper Kesh.
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
- voice: status
  position: warlocks-storm
  text: |-
    == ADA, STORM WARLOCK ==
    Tower: Kesh
    Holdings: Kesh (temple), North Kesh (generator), West Kesh (node)
    Armies: 3 of 4

    Actions
    Raise an army in Kesh
    Build a lab in North Kesh
    Build a generator in West Kesh

    Ready
  means:
  - raise army at Kesh
  - build laboratory in North Kesh
  - build generator in West Kesh
  ready: true
- voice: status
  position: warlocks-storm
  text: West Kesh is empty at the moment and it has my only node. Move one army there from Kesh and build a keep there. Mana stays at 15.
  means:
  - move 1 army from Kesh to West Kesh
  - build keep in West Kesh
- voice: status
  position: warlocks-storm
  text: Piety is 25%, mana is 15. Pray (15 -> 5), then Bolt on UK (5 -> 1). 1 left over.
  means:
  - pray
  - cast Bolt on Upper Kesh
- voice: comments
  position: warlocks-storm
  text: Summon a thunderwyrm. It can't move yet, so next turn both wyrms will attack Upper Kesh together. Build a generator in Kesh to help feed it.
  means:
  - summon thunderwyrm
  - build generator in Kesh
- voice: comments
  position: warlocks-storm
  text: |-
    Cast Unmake on UK (sorry Bo, nothing personal)
    Build keep in NK (because he's going to take it personally)
    Raise army at K
  means:
  - cast Unmake on Upper Kesh
  - build keep in North Kesh
  - raise army at Kesh
- voice: comments
  position: warlocks-storm
  text: Not attacking this turn, the odds look bad. Cast Insight and build a lab in West Kesh. After Library I'm thinking Magic II, for Tempest. Ready!
  means:
  - cast Insight
  - build laboratory in West Kesh
  ready: true
- voice: comments
  position: warlocks-storm
  text: Wyrm from Kesh to Upper Corth - should be an easy grab, and it boxes Bo in. Donate 5 - every little helps. I might harvest West Kesh in a few turns, don't do it yet.
  means:
  - move 1 thunderwyrm from Kesh to Upper Corth
  - donate 5
- voice: comments
  position: warlocks-storm
  text: Bolt on Upper Kesh, fingers crossed for the coin flip. Temple in North Kesh. The idea is to get piety up to 75% by winter and start praying then.
  means:
  - cast Bolt on Upper Kesh
  - build temple in North Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
  text: On reflection leave the two armies at home, only the wyrm attacks Upper Kesh.
  means:
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - cast Unmake on Upper Kesh
  - raise army at Kesh
  - build keep in North Kesh
  text: swap Unmake for Insight please
  means:
  - cast Insight
  - raise army at Kesh
  - build keep in North Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - build keep in West Kesh
  - build laboratory in Kesh
  - donate 6
  text: Oops, I meant the keep to go in North Kesh, not West Kesh. Otherwise all good, ready.
  means:
  - build keep in North Kesh
  - build laboratory in Kesh
  - donate 6
  ready: true
- voice: second thoughts
  position: warlocks-storm
  draft:
  - pray
  - cast Bolt on Upper Kesh
  text: Forget the prayer. I'll summon a wyrm and donate 5 instead.
  means:
  - cast Bolt on Upper Kesh
  - summon thunderwyrm
  - donate 5
- voice: second thoughts
  position: warlocks-storm
  draft:
  - move 1 army from North Kesh to Upper Jarn
  - cast Insight
  - raise army at Kesh
  text: Same as before, but drop the move to Upper Jarn and add a temple in West Kesh.
  means:
  - cast Insight
  - raise army at Kesh
  - build temple in West Kesh
- voice: terse
  position: warlocks-fire
  text: |-
    2 hounds EH > LZ
    raise H
    lab NH
    gen SZ
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - raise army at Heor
  - build laboratory in North Heor
  - build generator in South Zeth
- voice: terse
  position: warlocks-fire
  text: Drums on WH. Maya + 2 armies H to WH. Donate 10.
  means:
  - cast War Drums on West Heor
  - move 2 armies and Maya from Heor to West Heor
  - donate 10
- voice: terse
  position: warlocks-fire
  text: army at tower, SZ army takes Zeth, dump all mana into research. done
  means:
  - raise army at East Heor
  - move 1 army from South Zeth to Zeth
  - donate all
  ready: true
- voice: terse
  position: warlocks-fire
  text: |-
    +1 hellhound
    keep @ EH
    vault @ NH
  means:
  - summon hellhound
  - build keep in East Heor
  - build vault in North Heor
- voice: terse
  position: warlocks-fire
  text: pray; both Heor armies attack West Heor; recruit in Heor
  means:
  - pray
  - move 2 armies from Heor to West Heor
  - raise army at Heor
- voice: roleplay
  position: warlocks-fire
  text: |-
    Ada stands at the highest window of her tower and watches the summer grass turn brown.

    "Loose the hounds."

    Both Hellhounds run from East Heor into North Ryn. Behind them, a fresh army is raised at the Tower.
  means:
  - move 2 hellhounds from East Heor to North Ryn
  - raise army at East Heor
- voice: roleplay
  position: warlocks-fire
  text: '*The drums begin at dusk and do not stop.* I cast War Drums on West Heor, and General Maya leads the two armies of Heor against its garrison. May Vutar find the slaughter pleasing.'
  means:
  - cast War Drums on West Heor
  - move 2 armies and Maya from Heor to West Heor
- voice: roleplay
  position: warlocks-fire
  text: By decree of the Ember Queen, a Temple shall be built in North Heor and a Mana Generator in South Zeth. Eight mana from the royal coffers is granted to our scholars, who have complained long enough.
  means:
  - build temple in North Heor
  - build generator in South Zeth
  - donate 8
- voice: roleplay
  position: warlocks-fire
  text: |-
    The circle is drawn in ash and the old words are spoken. Something with too many teeth climbs out of the brazier.

    (OOC: summon one hellhound, and move the army in East Heor to Upper Ryn)
  means:
  - summon hellhound
  - move 1 army from East Heor to Upper Ryn
- voice: roleplay
  position: warlocks-fire
  text: |-
    Let the heralds proclaim to all Magica: "The Heors belong to the flame. Keep your distance."

    Meanwhile my soldiers in South Zeth march quietly into Lower Zeth, and I kneel to offer Vutar a Grand Prayer. Thus ends my turn.
  means:
  - say The Heors belong to the flame. Keep your distance.
  - move 1 army from South Zeth to Lower Zeth
  - pray
  ready: true
- voice: phone
  position: warlocks-fire
  text: hey on the bus rn, can u raise an army in heor and send the hellhounds to lower zeth thx
  means:
  - raise army at Heor
  - move 2 hellhounds from East Heor to Lower Zeth
- voice: phone
  position: warlocks-fire
  text: Build a lab in south Zeth and a genorator at my tower. Also donate 6 mana 👍
  means:
  - build laboratory in South Zeth
  - build generator in East Heor
  - donate 6
- voice: phone
  position: warlocks-fire
  text: |-
    ok so maya and both her armies go hit west heor
    kindle there too
    thats 4 mana right
  means:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
- voice: phone
  position: warlocks-fire
  text: sry almost forgot!! 1 hound to upper ryn 1 hound to north ryn, new army at the tower. im ready
  means:
  - move 1 hellhound from East Heor to Upper Ryn
  - move 1 hellhound from East Heor to North Ryn
  - raise army at East Heor
  ready: true
- voice: phone
  position: warlocks-fire
  text: gonna switch research to warcraft 1 and put 12 mana in it
  means:
  - research Warcraft I
  - donate 12
- voice: mail
  position: warlocks-fire
  text: |-
    Hi Tom,

    Here are my orders for turn 6:

    1. Raise an Army at the Keep in Heor.
    2. Move both Armies from Heor to West Heor, accompanied by Maya.
    3. Cast Kindle on West Heor.
    4. Build a Laboratory in North Heor.

    Thanks as always for running this.

    Ada
  means:
  - raise army at Heor
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  - build laboratory in North Heor
- voice: mail
  position: warlocks-fire
  text: |-
    Subject: Warlocks - Summer, Year 2

    Dear GM,

    Apologies for the late reply. I would like to donate 15 mana to my current research, which should finish it. Please also build a Mana Generator in Heor and another in East Heor. No troop movements this season.

    Kind regards,
    Ada
  means:
  - donate 15
  - build generator in Heor
  - build generator in East Heor
- voice: mail
  position: warlocks-fire
  text: |-
    Evening,

    A short one this week. The army in South Zeth moves north to Zeth, and I'll put up a keep in South Zeth behind it. The two hellhounds go to Lower Zeth.

    That's everything, so feel free to mark me as ready.

    Cheers
    A.

    Sent from my iPad
  means:
  - move 1 army from South Zeth to Zeth
  - build keep in South Zeth
  - move 2 hellhounds from East Heor to Lower Zeth
  ready: true
- voice: mail
  position: warlocks-fire
  text: |-
    > Reminder: orders for turn 6 are due Friday at 8pm.

    Thanks for the nudge! Please summon two Hellhounds and raise an Army, all at my Tower. The two Hellhounds I already have should march to Heor.

    Best,
    Ada
  means:
  - summon 2 hellhounds
  - raise army at East Heor
  - move 2 hellhounds from East Heor to Heor
- voice: mail
  position: warlocks-fire
  text: |-
    Hello again,

    For my two builds I'll take a Temple in East Heor and a Temple in Heor. As for the troops, send one of the Heor armies down to Lower Heor and leave the other where it is with Maya.

    Have a good weekend,
    Ada
  means:
  - build temple in East Heor
  - build temple in Heor
  - move 1 army from Heor to Lower Heor
- voice: spreadsheet
  position: warlocks-fire
  text: "Unit\tQty\tFrom\tTo\nHellhound\t2\tEast Heor\tLower Zeth\nArmy\t1\tSouth Zeth\tZeth\nArmy\t2\tHeor\tWest Heor"
  means:
  - move 2 hellhounds from East Heor to Lower Zeth
  - move 1 army from South Zeth to Zeth
  - move 2 armies from Heor to West Heor
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    | Action | What | Where | Mana |
    |---|---|---|---|
    | Raise | Army | Heor | 0 |
    | Summon | Hellhound | Tower | 4 |
    | Build | Mana Generator | South Zeth | 0 |
    | Build | Laboratory | East Heor | 0 |
    | **Total** | | | 4 |
  means:
  - raise army at Heor
  - summon hellhound
  - build generator in South Zeth
  - build laboratory in East Heor
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    Province,Build,Move
    EH,Generator,2 hellhounds to NR
    H,-,1 army to LH
    SZ,Laboratory,-
    NH,-,-
  means:
  - build generator in East Heor
  - move 2 hellhounds from East Heor to North Ryn
  - move 1 army from Heor to Lower Heor
  - build laboratory in South Zeth
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    ```
    RAISE    : East Heor
    BUILD 1  : Vault (North Heor)
    BUILD 2  : Generator (Heor)
    SPELLS   : none
    DONATE   : 9
    MOVES    : 1 Army EH -> UR
    ```
  means:
  - raise army at East Heor
  - build vault in North Heor
  - build generator in Heor
  - donate 9
  - move 1 army from East Heor to Upper Ryn
- voice: spreadsheet
  position: warlocks-fire
  text: |-
    Mana ledger
    Start ............... 19
    Kindle (WH) ......... -4
    War Drums (WH) ...... -4
    Donation ............ -5
    Left ................ 6

    Movement
    H -> WH: 2 Armies, Maya
  means:
  - cast Kindle on West Heor
  - cast War Drums on West Heor
  - donate 5
  - move 2 armies and Maya from Heor to West Heor
- voice: status
  position: warlocks-fire
  text: |-
    **Ada, Warlock of Fire (Vutar)**
    Mana: 19/19
    Provinces: East Heor, Heor, South Zeth, North Heor
    Research: Attunement I (5/20)

    **Orders**
    - Raise army in Heor
    - Donate 13 mana
    - Move 2 Hellhounds to Lower Zeth
  means:
  - raise army at Heor
  - donate 13
  - move 2 hellhounds from East Heor to Lower Zeth
- voice: status
  position: warlocks-fire
  text: 'I''m at 4 armies out of 5 and sitting on the mana cap. So: raise one more at the tower and summon a hellhound.'
  means:
  - raise army at East Heor
  - summon hellhound
- voice: status
  position: warlocks-fire
  text: |-
    Turn 6
    East Heor (Tower, Vault): 1 army, 2 hellhounds. Hellhounds move to Upper Ryn.
    Heor (Keep, Lab): 2 armies, Maya. Holding.
    South Zeth (Temple, Node): 1 army. Build a Keep.
    North Heor (Generator): empty. Build a Lab.
  means:
  - move 2 hellhounds from East Heor to Upper Ryn
  - build keep in South Zeth
  - build laboratory in North Heor
- voice: status
  position: warlocks-fire
  text: |-
    Last turn: finished the generator in North Heor, hired Maya.
    This turn: attack West Heor with Maya and 2 armies from Heor, build a generator in South Zeth.
    Status: ready
  means:
  - move 2 armies and Maya from Heor to West Heor
  - build generator in South Zeth
  ready: true
- voice: status
  position: warlocks-fire
  text: |-
    [b]Holdings:[/b] EH, H, SZ, NH
    [b]Forces:[/b] 4 Armies, 2 Hellhounds
    [b]Piety:[/b] 20%
    [spoiler=Orders]
    Build Temple in NH
    Move 1 Army from H to NR
    Donate 7
    [/spoiler]
  means:
  - build temple in North Heor
  - move 1 army from Heor to North Ryn
  - donate 7
- voice: comments
  position: warlocks-fire
  text: Move the hellhounds to Heor. Next turn they'll go into West Heor with Maya, but not yet. Build a generator in EH since upkeep is eating me alive.
  means:
  - move 2 hellhounds from East Heor to Heor
  - build generator in East Heor
- voice: comments
  position: warlocks-fire
  text: |-
    donate 15 (finishes Attunement, I'll start Magic II after that)
    raise army at Heor (last one before the cap)
    army from SZ to Zeth (free real estate)
  means:
  - donate 15
  - raise army at Heor
  - move 1 army from South Zeth to Zeth
- voice: comments
  position: warlocks-fire
  text: I thought about harvesting the node but that seems really short-sighted this early. Just build a keep in South Zeth to protect it, and send one hellhound over there as well.
  means:
  - build keep in South Zeth
  - move 1 hellhound from East Heor to South Zeth
- voice: comments
  position: warlocks-fire
  text: Cast Long March on Heor, then run both armies from Heor through Lower Heor to South Daos. Cy is going to hate this. If it works I'll build a keep down there in the autumn.
  means:
  - cast Long March on Heor
  - move 2 armies from Heor to Lower Heor to South Daos
- voice: comments
  position: warlocks-fire
  text: |-
    Lab in North Heor // research is way too slow
    Lab in South Zeth // same
    No prayer this turn, 20% is a joke. Maybe once I have three temples.
  means:
  - build laboratory in North Heor
  - build laboratory in South Zeth
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 hellhounds from East Heor to Lower Zeth
  - raise army at Heor
  - donate 5
  text: Actually send the hellhounds to North Ryn instead of Lower Zeth. Rest stays the same.
  means:
  - move 2 hellhounds from East Heor to North Ryn
  - raise army at Heor
  - donate 5
- voice: second thoughts
  position: warlocks-fire
  draft:
  - move 2 armies and Maya from Heor to West Heor
  - cast Kindle on West Heor
  - build laboratory in North Heor
  text: Ran the odds again and I don't like them. Call off the attack on West Heor, and cancel the Kindle too.
  means:
  - build laboratory in North Heor
- voice: second thoughts
  position: warlocks-fire
  draft:
  - donate 6
  - build temple in North Heor
  - build generator in South Zeth
  text: make the donation 11, and the temple in NH should be a vault
  means:
  - donate 11
  - build vault in North Heor
  - build generator in South Zeth
- voice: second thoughts
  position: warlocks-fire
  draft:
  - summon 2 hellhounds
  - move 1 army from South Zeth to Zeth
  text: 'EDIT: only one hellhound summoned, not two. Can''t afford the upkeep. Locking that in, ready.'
  means:
  - summon hellhound
  - move 1 army from South Zeth to Zeth
  ready: true
- voice: second thoughts
  position: warlocks-fire
  draft:
  - pray
  - raise army at East Heor
  - build keep in North Heor
  text: |-
    Please ignore what I sent earlier. New orders:
    Raise army at Heor
    Move 1 army from East Heor to Lower Zeth
    Donate all
  means:
  - raise army at Heor
  - move 1 army from East Heor to Lower Zeth
  - donate all
- voice: terse
  position: warlocks-storm
  text: bolt UK, wyrm + 2 armies K->UK
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
- voice: terse
  position: warlocks-storm
  text: Insight. Raise. Lab K, lab NK.
  means:
  - cast Insight
  - raise army at Kesh
  - build laboratory in Kesh
  - build laboratory in North Kesh
- voice: terse
  position: warlocks-storm
  text: |-
    NK army to UJ
    keep in NK
    donate 5
    rdy
  means:
  - move 1 army from North Kesh to Upper Jarn
  - build keep in North Kesh
  - donate 5
  ready: true
- voice: terse
  position: warlocks-storm
  text: Unmake Upper Kesh / summon wyrm / generator West Kesh
  means:
  - cast Unmake on Upper Kesh
  - summon thunderwyrm
  - build generator in West Kesh
- voice: terse
  position: warlocks-storm
  text: 1 army Kesh to Corth, 1 army Kesh to West Corth
  means:
  - move 1 army from Kesh to Corth
  - move 1 army from Kesh to West Corth
- voice: roleplay
  position: warlocks-storm
  text: Bo has squatted in Upper Kesh long enough. The sky blackens as Ada calls down a Bolt upon Upper Kesh, and before the thunder fades her Thunderwyrm falls on the province with both armies of Kesh
    at its heels.
  means:
  - cast Bolt on Upper Kesh
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
- voice: roleplay
  position: warlocks-storm
  text: |-
    *lights the nine candles and opens the great book*

    O Seios, keeper of all that is known, hear your servant! I offer a Grand Prayer. And in your honour I build a Temple in West Kesh.
  means:
  - pray
  - build temple in West Kesh
- voice: roleplay
  position: warlocks-storm
  text: |-
    "Captain, how many men can Kesh spare?"
    "One company, my lady."
    "It will have to do."

    One army marches from Kesh to Upper Corth. A new army is mustered at the Tower to take its place.
  means:
  - move 1 army from Kesh to Upper Corth
  - raise army at Kesh
- voice: roleplay
  position: warlocks-storm
  text: 'From the Chronicle of the Storm, third summer: In this season the Warlock summoned a second Thunderwyrm, and ordered a Keep built in North Kesh, for she did not trust the water-folk.'
  means:
  - summon thunderwyrm
  - build keep in North Kesh
- voice: roleplay
  position: warlocks-storm
  text: Such pretty glassware my neighbour has. It would be a pity if anything happened to it. I cast Unmake on Upper Kesh, then retire to my study and cast Insight.
  means:
  - cast Unmake on Upper Kesh
  - cast Insight
- voice: phone
  position: warlocks-storm
  text: zap upper kesh with bolt and send the wyrm in pls
  means:
  - cast Bolt on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
- voice: phone
  position: warlocks-storm
  text: At work so quick one. Raise army, build generator in west kesh n a lab in north kesh
  means:
  - raise army at Kesh
  - build generator in West Kesh
  - build laboratory in North Kesh
- voice: phone
  position: warlocks-storm
  text: cast insite and donate whatevers left. thats it for me, ready ✅
  means:
  - cast Insight
  - donate all
  ready: true
- voice: phone
  position: warlocks-storm
  text: |-
    move my north kesh guy to upper jarn
    oh and summon a thunder worm
  means:
  - move 1 army from North Kesh to Upper Jarn
  - summon thunderwyrm
- voice: phone
  position: warlocks-storm
  text: Everything in Kesh attacks UK lol yolo. Raise a army at home so its not empty
  means:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - raise army at Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    Hi,

    It's time to deal with Bo's outpost. Please cast Bolt on Upper Kesh, and attack it with the Thunderwyrm and one Army from Kesh, plus the Army from North Kesh. I'd also like to raise an Army at my Tower.

    Many thanks,
    Ada
  means:
  - cast Bolt on Upper Kesh
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
  - raise army at Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    Subject: Re: Turn 10 update

    Lovely map this week!

    Magic: Insight
    Construction: a Laboratory in Kesh and a Temple in North Kesh
    Military: nothing

    Regards,
    Ada
    --
    "Knowledge is power."
  means:
  - cast Insight
  - build laboratory in Kesh
  - build temple in North Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    Dear Sam,

    I'm travelling until Tuesday, so these are final and you can count me as ready. Change my research to Magic II and donate 10 mana towards it. Build a Mana Generator in Kesh.

    Yours,
    Ada
  means:
  - research Magic II
  - donate 10
  - build generator in Kesh
  ready: true
- voice: mail
  position: warlocks-storm
  text: |-
    Morning GM,

    Could you move one army from Kesh over to West Kesh? I don't like leaving the node unguarded. A Keep there too, please.

    Ta,
    Ada
  means:
  - move 1 army from Kesh to West Kesh
  - build keep in West Kesh
- voice: mail
  position: warlocks-storm
  text: |-
    To: GM
    From: Ada
    Re: Summer orders

    a) Harvest the node in West Kesh
    b) Summon 2 Thunderwyrms
    c) Build a Magic Vault in Kesh

    Let me know if I've got any of the rules wrong.
  means:
  - harvest West Kesh
  - summon 2 thunderwyrms
  - build vault in Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: "From\tTo\tArmies\tThunderwyrms\nKesh\tUpper Kesh\t1\t1\nNorth Kesh\tUpper Kesh\t1\t0\nKesh\tWest Corth\t1\t0"
  means:
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - move 1 army from North Kesh to Upper Kesh
  - move 1 army from Kesh to West Corth
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    | Spell | Target | Cost |
    |---|---|---|
    | Bolt | Upper Kesh | 4 |
    | Unmake | Upper Kesh | 6 |
    | Insight | - | 4 |
  means:
  - cast Bolt on Upper Kesh
  - cast Unmake on Upper Kesh
  - cast Insight
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    #,Order,Detail,Province
    1,Build,Temple,WK
    2,Build,Laboratory,WK
    3,Raise,Army,K
    4,Donate,8,
  means:
  - build temple in West Kesh
  - build laboratory in West Kesh
  - raise army at Kesh
  - donate 8
- voice: spreadsheet
  position: warlocks-storm
  text: |-
    K  | raise army | build generator
    NK | 1 army to UJ | -
    WK | - | build vault
  means:
  - raise army at Kesh
  - build generator in Kesh
  - move 1 army from North Kesh to Upper Jarn
  - build vault in West Kesh
- voice: spreadsheet
  position: warlocks-storm
  text: "Research:\tLibrary (no change)\nSummon:\t1 Thunderwyrm\nCast:\tInsight\nBuild:\tGenerator, West Kesh\nMove:\tnone\nReady:\tyes"
  means:
  - summon thunderwyrm
  - cast Insight
  - build generator in West Kesh
  ready: true
- voice: status
  position: warlocks-storm
  text: |-
    Ada | Storm | Seios
    Mana 15, income 7, upkeep 6
    Armies 3/4

    Actions: raise an army in Kesh, cast Insight, build a generator in West Kesh.
  means:
  - raise army at Kesh
  - cast Insight
  - build generator in West Kesh
- voice: status
  position: warlocks-storm
  text: |-
    Situation: Bo has an army and a selkie in Upper Kesh, right next to my tower. I have 2 armies and the wyrm at home.
    Response: build a Keep in Kesh and cast Bolt at Upper Kesh.
  means:
  - build keep in Kesh
  - cast Bolt on Upper Kesh
- voice: status
  position: warlocks-storm
  text: |-
    __Realm__
    Kesh - Tower, Temple
    North Kesh - Mana Generator
    West Kesh - Node

    __This turn__
    Temple in North Kesh
    Temple in West Kesh
    Thunderwyrm to Upper Corth
  means:
  - build temple in North Kesh
  - build temple in West Kesh
  - move 1 thunderwyrm from Kesh to Upper Corth
- voice: status
  position: warlocks-storm
  text: Library is at 0/25. Casting Insight gets me 10, and I donate 11 on top. That leaves me on 0 mana.
  means:
  - cast Insight
  - donate 11
- voice: status
  position: warlocks-storm
  text: |-
    Year 3, Summer. Still three provinces, still last place.
    Army in NK: moving to Upper Jarn
    Armies in K: one moving to Corth, one staying
    Thunderwyrm: staying
  means:
  - move 1 army from North Kesh to Upper Jarn
  - move 1 army from Kesh to Corth
- voice: comments
  position: warlocks-storm
  text: Summon a second wyrm now. Both of them hit Upper Kesh next turn. For the moment just Bolt UK to soften it up.
  means:
  - summon thunderwyrm
  - cast Bolt on Upper Kesh
- voice: comments
  position: warlocks-storm
  text: Attack Upper Kesh with the Thunderwyrm (should eat the selkie easily). Not casting Unmake, because I want that lab for myself.
  means:
  - move 1 thunderwyrm from Kesh to Upper Kesh
- voice: comments
  position: warlocks-storm
  text: |-
    - build generator in WK, I badly need the income
    - build generator in K, ditto
    - cast Insight, it's the best deal in the game
    Long term I want Magic II and then Tempest on Bo's stuff.
  means:
  - build generator in West Kesh
  - build generator in Kesh
  - cast Insight
- voice: comments
  position: warlocks-storm
  text: Is it just me or is Bo being weirdly quiet? Anyway, raise an army and move one from Kesh to North Kesh. I'll probably harvest the node around turn 12.
  means:
  - raise army at Kesh
  - move 1 army from Kesh to North Kesh
- voice: comments
  position: warlocks-storm
  text: I know it's only 25% but I'm going to pray. The other 5 mana can go to research. Sensible play resumes in autumn, promise.
  means:
  - pray
  - donate 5
- voice: second thoughts
  position: warlocks-storm
  draft:
  - move 2 armies, 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
  text: Hmm, leave one of the armies at home. So just the wyrm and 1 army go to Upper Kesh.
  means:
  - move 1 army, 1 thunderwyrm from Kesh to Upper Kesh
  - cast Bolt on Upper Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - pray
  - build temple in West Kesh
  text: scrap the prayer, I'll cast Insight and summon a thunderwyrm with that mana instead
  means:
  - cast Insight
  - summon thunderwyrm
  - build temple in West Kesh
- voice: second thoughts
  position: warlocks-storm
  draft:
  - build keep in West Kesh
  - raise army at Kesh
  - cast Insight
  text: 'Sorry, typo in my last message: the keep goes in North Kesh, not West Kesh.'
  means:
  - build keep in North Kesh
  - raise army at Kesh
  - cast Insight
- voice: second thoughts
  position: warlocks-storm
  draft:
  - cast Unmake on Upper Kesh
  - move 1 thunderwyrm from Kesh to Upper Kesh
  - build laboratory in North Kesh
  text: Bo and I talked it out. No Unmake and no attack. Keep the build. Ready now.
  means:
  - build laboratory in North Kesh
  ready: true
- voice: second thoughts
  position: warlocks-storm
  draft:
  - donate 4
  - move 1 army from North Kesh to Upper Jarn
  text: 'One addition: raise an army at the tower. And bump my donation from 4 up to 9.'
  means:
  - donate 9
  - move 1 army from North Kesh to Upper Jarn
  - raise army at Kesh
