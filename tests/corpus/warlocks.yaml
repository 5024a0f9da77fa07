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
