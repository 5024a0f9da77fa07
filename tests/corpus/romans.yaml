# Whole messages, and what each means. Model-written and model-labelled, without sight of the reader.
# score.py describes the fields.

- voice: terse
  position: romans
  text: |-
    split 20 cavalry from army 1 as army 4
    army 4 88 scout
  means:
    - split 20 cavalry from army 1 as army 4
    - army 4 88 1

- voice: second thoughts
  position: romans
  draft:
    - war on Macedonia
    - fleet A 44 3
  text: |-
    cancel the war on Macedonia
  means:
    - fleet A 44 3

- voice: mail
  position: romans
  text: |-
    [quote=Bo]peace with Carthage, and Sicily stays mine[/quote]
    Never.

    buy 20 triremes at Rome
    army 1 T
  means:
    - buy 20 triremes at Rome
    - army 1 T 3

- voice: mail
  position: romans
  text: |-
    Salve,

    My orders for this month:

    army 1 to Ariminum 4
    fleet A 44

    Vale,
    Ada

    On 2 March, Ada wrote:
    > army 3 to Tarentum
    > disband army 2
  means:
    - army 1 89 4
    - fleet A 44 3

- voice: second thoughts
  position: romans
  draft:
    - buy 20 infantry at Rome
    - army 2 T 3
  text: |-
    make that 30 infantry
  means:
    - buy 30 infantry at Rome
    - army 2 T 3

- voice: spreadsheet
  position: romans
  text: |-
    army	1	63	3
    army	3	R	3
  means:
    - army 1 63 3
    - army 3 R 3

- voice: phone
  position: romans
  text: |-
    fleet a to syracuse
    ready 👍
  means:
    - fleet A 33331 3
  ready: true

- voice: spreadsheet
  position: romans
  text: |-
    Unit	Path	Aggressiveness
    Army 1	88	4
    Army 2	T	3
    Army 3	66	2
    Fleet A	22	3
  means:
    - army 1 88 4
    - army 2 T 3
    - army 3 66 2
    - fleet A 22 3

- voice: role-play
  position: romans
  text: |-
    The sacred chickens will not eat. "Disband the second army," mutters the augur, "and make peace with Carthage." Fabius, true to his name, decides to think about it.
  means: []

- voice: second thoughts
  position: romans
  draft:
    - army 1 88 3
  text: |-
    actually send army 1 to Capua instead
  means:
    - army 1 63 3

- voice: second thoughts
  position: romans
  draft:
    - army 1 88 3
    - war on Macedonia
    - army 3 R 3
  text: |-
    remove 2
  means:
    - army 1 88 3
    - army 3 R 3

- voice: phone
  position: romans
  text: |-
    buy 5 calvary at rome
    train army 3
  means:
    - buy 5 cavalry at Rome
    - army 3 T 3

- voice: role-play
  position: romans
  text: |-
    The fetial priest hurls his spear across the border. It lands in a goat.

    Declare war on Macedonia.
    Proclaim: Rome does not forget.
  means:
    - war on Macedonia
    - say Rome does not forget.

- voice: phone
  position: romans
  text: |-
    amry 1 88 4
  means:
    - army 1 88 4

- voice: role-play
  position: romans
  text: |-
    Cato rose, as he did every morning. "War on Macedonia! War on Egypt! And Carthage must be destroyed!" The Senate, as it did every morning, ignored him.

    Army 1 to Ariminum
    Buy 30 infantry at Rome
  means:
    - army 1 89 3
    - buy 30 infantry at Rome

- voice: spreadsheet
  position: romans
  text: |-
    Order	Talents
    buy 20 infantry at Rome	120
    buy 10 cavalry at Rome	120
    Total	240
  means:
    - buy 20 infantry at Rome
    - buy 10 cavalry at Rome

- voice: terse
  position: romans
  text: |-
    army 1 88
    army 3 R
    fleet A 44
  means:
    - army 1 88 3
    - army 3 R 3
    - fleet A 44 3

- voice: plans
  position: romans
  text: |-
    This month:
    army 2 board
    army 3 to Rome

    Next month:
    fleet A to Syracuse
    war on Macedonia
  means:
    - army 2 B 3
    - army 3 74 3

- voice: second thoughts
  position: romans
  draft:
    - army 2 T 3
    - army 3 66 3
  text: |-
    remove army 2's order
  means:
    - army 3 66 3

- voice: role-play
  position: romans
  text: |-
    SENATUS CONSULTUM
    Whereas the Republic stands in peril, and whereas the treasury is for once not empty, it is resolved:

    Buy 10 cavalry at Rome.
    Hire a leader for army 2.

    S.P.Q.R.
  means:
    - buy 10 cavalry at Rome
    - hire leader for army 2

- voice: mail
  position: romans
  text: |-
    Hi,

    Please join army 2 to army 1 and buy 4 engines at Rome.

    I'm done for this turn.
  means:
    - join army 2 to army 1
    - buy 4 engines at Rome
  ready: true

- voice: plans
  position: romans
  text: |-
    buy 25 infantry at Rome
    (note to self: disband army 2 next turn)
    ready
  means:
    - buy 25 infantry at Rome
  ready: true

- voice: terse
  position: romans
  text: |-
    army 2 boards
    fleet A sails to Syracuse
  means:
    - army 2 B 3
    - fleet A 33331 3

- voice: plans
  position: romans
  text: |-
    Army 1 trains. In the spring I'll declare war on Macedonia, but not yet.
  means:
    - army 1 T 3

- voice: role-play
  position: romans
  text: |-
    Fabius: Let Hannibal come to us.
    Minucius: Coward! March army 1 to Capua and be done with it!
    Fabius: Sit down, Minucius.

    Orders:
    1. Army 1 holds, stubborn
    2. Peace with Carthage
  means:
    - peace with Carthage
    - army 1 hold 4

- voice: phone
  position: romans
  text: |-
    buy 15 infantry in capua and have army 3 recruit
  means:
    - buy 15 infantry at Capua
    - army 3 R 3

- voice: terse
  position: romans
  text: |-
    move army 3 to Tarentum and army 1 to Capua
  means:
    - army 3 6666 3
    - army 1 63 3

- voice: role-play
  position: romans
  text: |-
    *Marcellus to the Senate, greetings.* The men are in good heart and the roads are dry. I expect to dine in Tarentum before the Ides.

    **Orders**
    army 3 to Tarentum 4
    army 1 train
  means:
    - army 3 6666 4
    - army 1 T 3

- voice: terse
  position: romans
  text: |-
    - hire a leader for army 2
    - buy 10 triremes and 5 cavalry at Rome
  means:
    - hire leader for army 2
    - buy 10 triremes at Rome
    - buy 5 cavalry at Rome

- voice: phone
  position: romans
  text: |-
    army 1 to capua pls
  means:
    - army 1 63 3

- voice: mail
  position: romans
  text: |-
    army 3 66 2
    army 2 R
    --
    Ada (Rome)
    War on Carthage since 264 BC
  means:
    - army 3 66 2
    - army 2 R 3

- voice: terse
  position: romans
  text: |-
    declare war on Macedonia
    offer peace to Carthage
    ready
  means:
    - war on Macedonia
    - peace with Carthage
  ready: true

- voice: role-play
  position: romans
  text: |-
    Duilius has never seen the sea before, but he has read a scroll about it.

    Fleet A 22 2
    Army 2 recruit

    Ready
  means:
    - fleet A 22 2
    - army 2 R 3
  ready: true

- voice: terse
  position: romans
  text: |-
    Army 1: F88, aggressiveness 5
    Army 3: hold, aggressiveness 2
  means:
    - army 1 F88 5
    - army 3 hold 2

- voice: status
  position: romans
  text: |-
    ROME, month 1
    At war with: Carthage
    At peace with: Macedonia

    army 3 to Rome
  means:
    - army 3 74 3

- voice: second thoughts
  position: romans
  text: |-
    army 3 to Rome
    no, army 3 to Tarentum
  means:
    - army 3 6666 3

- voice: terse
  position: romans
  text: |-
    merge army 2 into army 1; march army 1 to Ariminum
  means:
    - join army 2 to army 1
    - army 1 89 3

- voice: comments
  position: romans
  text: |-
    army 1 7 2   # just a probe
    # army 3 6666 5
    fleet A 22
  means:
    - army 1 7 2
    - fleet A 22 3

- voice: phone
  position: romans
  text: |-
    cant look at the map til tonight sorry
  means: []

- voice: mail
  position: romans
  text: |-
    > army 1 F88 5

    Does a forced march cost me men even if there's no battle?
  means: []

- voice: chat
  position: romans
  draft:
    - army 1 T 3
  text: |-
    that's everything, ready
  means:
    - army 1 T 3
  ready: true

- voice: status
  position: romans
  text: |-
    Treasury: 600
    Manpower: 200
    Army 1: 100 infantry, 20 cavalry, at Rome
    Army 2: 40 infantry, at Rome
    Army 3: 60 infantry, at Capua

    Orders:
    army 1 train
    buy 10 infantry at Rome
  means:
    - army 1 T 3
    - buy 10 infantry at Rome

- voice: terse
  position: romans
  text: |-
    Army 1 to Capua, stubborn. Buy 20 infantry in Rome.
  means:
    - army 1 63 4
    - buy 20 infantry at Rome

- voice: phone
  position: romans
  text: |-
    Army 3 to Rome all out
    Army 2 train

    Sent from my iPhone
  means:
    - army 3 74 5
    - army 2 T 3

- voice: terse
  position: romans
  text: |-
    armies 1 and 2 train
    army 3 recruits
  means:
    - army 1 T 3
    - army 2 T 3
    - army 3 R 3

- voice: phone
  position: romans
  text: |-
    declare war on macedon
  means:
    - war on Macedonia

- voice: terse
  position: romans
  text: |-
    Disband army 2. Recruit with army 1.
  means:
    - disband army 2
    - army 1 R 3

- voice: terse
  position: romans
  text: |-
    Fabius marches to Ariminum
    Marcellus marches to Tarentum
  means:
    - army 1 89 3
    - army 3 6666 3

- voice: status
  position: romans
  text: |-
    hire leader for army 2 (60)
    buy 40 transports at Rome (40)
    600 - 100 = 500 talents left
  means:
    - hire leader for army 2
    - buy 40 transports at Rome

- voice: terse
  position: romans
  text: |-
    A1 to Capua, agg 4
    A2 train
    Buy 20 inf Rome
  means:
  - army 1 63 4
  - army 2 T 3
  - buy 20 infantry at Rome
- voice: terse
  position: romans
  text: |-
    Army 1: Genua. Army 2: board. Army 3: recruit. Ready.
  means:
  - army 2 B 3
  - army 3 R 3
  - army 1 to Genua 3
  ready: true
- voice: roleplay
  position: romans
  text: |-
    Fabius rose slowly, as he did everything.

    "Conscript fathers, the Ligurians have mocked us long enough."

    Army 1 marches to Genua. The Senate hires a leader for army 2 and buys 10 cavalry at Rome. Old Cato is heard to grumble about the cost.
  means:
  - army 1 to Genua 3
  - hire leader for army 2
  - buy 10 cavalry at Rome
- voice: roleplay
  position: romans
  text: |-
    *The fetial priest hurls the bloodied spear.*

    Rome declares war on Macedonia. Marcellus takes army 3 to Tarentum.

    Proclaim: "Philip has chosen his friends badly."
  means:
  - war on Macedonia
  - army 3 6666 3
  - say "Philip has chosen his friends badly."
- voice: phone
  position: romans
  text: |-
    sail fleet a to syracuse, train army 1 and buy 15 triremes in rome pls
  means:
  - fleet A 33331 3
  - army 1 T 3
  - buy 15 triremes at Rome
- voice: phone
  position: romans
  text: |-
    offer carthage piece
    army 3 stays put at aggression 2
  means:
  - peace with Carthage
  - army 3 hold 2
- voice: mail
  position: romans
  text: |-
    Ave,

    For this month, please merge army 2 into army 1, have army 3 train, and purchase 5 engines at Rome.

    Vale,
    Ada

    On 2 March, Turnwarden wrote:
    > Treasury 600, manpower 200.
    > You are at war with Carthage.
  means:
  - join army 2 to army 1
  - army 3 T 3
  - buy 5 engines at Rome
- voice: mail
  position: romans
  text: |-
    > army 1 to Capua 3

    That was last month's. This time army 1 makes a forced march to Ariminum.

    --
    Ada | she/her | UTC+1
  means:
  - army 1 F89 3
- voice: spreadsheet
  position: romans
  text: "Unit\tPath\tAggr\nArmy 1\tto Capua\t4\nArmy 2\tT\t2\nArmy 3\tto Tarentum\t5\nFleet A\tto Syracuse\t1"
  means:
  - army 1 63 4
  - army 2 T 2
  - army 3 6666 5
  - fleet A 33331 1
- voice: spreadsheet
  position: romans
  text: "Buy\tQty\tTown\tCost\ninfantry\t30\tRome\t180\ncavalry\t10\tCapua\t120\nquinquereme\t10\tRome\t100\n\t\tTotal\t400"
  means:
  - buy 30 infantry at Rome
  - buy 10 cavalry at Capua
  - buy 10 quinqueremes at Rome
- voice: status
  position: romans
  text: |-
    ROME, March 220 BC
    Treasury: 600
    Manpower: 200

    Buy 40 infantry at Rome = 240
    Hire leader for army 2 = 60
    Army 1 trains

    Spent 300, 300 left
  means:
  - buy 40 infantry at Rome
  - hire leader for army 2
  - army 1 T 3
- voice: status
  position: romans
  text: |-
    Army 1 (Fabius, 100 inf 20 cav): 89, aggressiveness 3
    Army 2 (40 inf): recruit
    Army 3 (Marcellus, 60 inf): hold, stubborn
  means:
  - army 1 89 3
  - army 2 R 3
  - army 3 hold 4
- voice: comments
  position: romans
  text: |-
    Split 20 cavalry from army 1 as army 4 (I want some scouts)
    Army 3 to Rhegium, it won't get there in one month but that's fine
    No purchases, upkeep is killing me
  means:
  - split 20 cavalry from army 1 as army 4
  - army 3 6632 3
- voice: comments
  position: romans
  text: |-
    I still can't get my head round the keypad so I'll use town names. Army 2 goes to Capua. Buy 20 transports at Rome, they're dirt cheap.
  means:
  - army 2 63 3
  - buy 20 transports at Rome
- voice: plans
  position: romans
  text: |-
    Army 1 boards the fleet at Rome. Army 3 trains. Next month fleet A sails to Lilybaeum and we land, and after that Carthage itself.
  means:
  - army 1 B 3
  - army 3 T 3
- voice: plans
  position: romans
  text: |-
    I'll declare war on Macedonia in the summer, not now. For this turn: army 3 to Tarentum at 4, and buy 25 infantry at Capua.
  means:
  - army 3 6666 4
  - buy 25 infantry at Capua
- voice: second thoughts
  position: romans
  draft:
  - army 1 63 3
  - buy 20 infantry at Rome
  text: |-
    Make army 1's march to Capua all out, and change the infantry to 30 rather than 20.
  means:
  - army 1 63 5
  - buy 30 infantry at Rome
- voice: second thoughts
  position: romans
  draft:
  - war on Macedonia
  - army 2 T 3
  - fleet A 33331 3
  text: |-
    Cy and I made up, so cancel the war on Macedonia. The rest stands. I'm done.
  means:
  - army 2 T 3
  - fleet A 33331 3
  ready: true
- voice: nothing
  position: romans
  draft:
  - army 1 T 3
  text: |-
    Ha, Bo's speech about the elephants was brilliant. When is the deadline this week?
  means:
  - army 1 T 3
- voice: phone
  position: romans
  text: |-
    disband army 2 cant afford them. fabius to ariminum on probe
  means:
  - disband army 2
  - army 1 89 2

- voice: terse
  position: romans
  text: |-
    1 to Ariminum, 4
    2 train
    3 recruit
    A hold
    buy 20 inf Rome
  means:
  - army 1 89 4
  - army 2 T 3
  - army 3 R 3
  - fleet A hold 3
  - buy 20 infantry at Rome
- voice: terse
  position: romans
  text: Army 3 6666 4. Army 2 B. Leader for army 2. Ready.
  means:
  - army 3 6666 4
  - army 2 B 3
  - hire leader for army 2
  ready: true
- voice: roleplay
  position: romans
  text: |-
    The Senate sat late into the night. At last old Fabius rose. "Conscript fathers, the Gauls will not wait for our debates."

    Fabius makes a forced march to Genua with Army 1. The treasury will buy 10 cavalry at Rome.

    Carthago delenda est.
  means:
  - army 1 F74774 3
  - buy 10 cavalry at Rome
- voice: roleplay
  position: romans
  text: |-
    *An envoy in a salt-stained toga steps ashore beneath the Byrsa.*

    Rome offers peace to Carthage. Marcellus, who thinks little of envoys, marches on Rhegium, all out.
  means:
  - peace with Carthage
  - army 3 6632 5
- voice: phone
  position: romans
  text: army 3 to tarentum and army 1 to capua, buy 10 calvary in rome
  means:
  - army 3 6666 3
  - army 1 63 3
  - buy 10 cavalry at Rome
- voice: phone
  position: romans
  text: declare war on macedonia lol. sail fleet a to syracuse. everyone else train
  means:
  - war on Macedonia
  - fleet A 33331 3
  - army 1 T 3
  - army 2 T 3
  - army 3 T 3
- voice: mail
  position: romans
  text: |-
    Salve,

    For March: join army 2 to army 1, then march army 1 to Ariminum. Please also buy 10 quinqueremes at Rome.

    Vale,
    Ada

    > Reminder: orders for March 220 BC are due on Friday.
    > Carthage is at war with Rome.
  means:
  - join army 2 to army 1
  - army 1 89 3
  - buy 10 quinqueremes at Rome
- voice: mail
  position: romans
  text: |-
    > Army 2 has no leader. Do you want to hire one?

    Yes, hire a leader for army 2.

    > Anything for the fleet?

    Fleet A to Caralis, as a scout.

    Ada
    Sent from my iPhone
  means:
  - hire leader for army 2
  - fleet A 44111 1
- voice: spreadsheet
  position: romans
  text: "Unit\tPath\tAggr\nArmy 1\t89\t4\nArmy 2\tT\t3\nArmy 3\t6666\t2\nFleet A\t44111\t1"
  means:
  - army 1 89 4
  - army 2 T 3
  - army 3 6666 2
  - fleet A 44111 1
- voice: spreadsheet
  position: romans
  text: "Buy\tQty\tCity\tCost\nInfantry\t30\tRome\t180\nEngines\t4\tRome\t80\nCavalry\t5\tCapua\t60\nTotal\t\t\t320"
  means:
  - buy 30 infantry at Rome
  - buy 4 engines at Rome
  - buy 5 cavalry at Capua
- voice: status
  position: romans
  text: |-
    ROME - March 220 BC
    Treasury 600, manpower 200
    At war with: Carthage

    Army 1 (Fabius, 100 inf, 20 cav): to Capua
    Army 2 (40 inf): train
    Army 3 (Marcellus, 60 inf): to Rhegium, stubborn
  means:
  - army 1 63 3
  - army 2 T 3
  - army 3 6632 4
- voice: status
  position: romans
  text: |-
    Start: 600 talents
    Buy 20 triremes at Rome: -100
    Hire leader for army 2: -60
    End: 440

    Army 2 boards the fleet.
  means:
  - buy 20 triremes at Rome
  - hire leader for army 2
  - army 2 B 3
- voice: comments
  position: romans
  text: |-
    split 20 cavalry from army 1 as army 4 (the foot just slow them down)
    army 4 to Ariminum, probe (only having a look)
    army 1 trains (morale is awful)
  means:
  - split 20 cavalry from army 1 as army 4
  - army 4 89 2
  - army 1 T 3
- voice: comments
  position: romans
  text: Bo's fleet could be anywhere so I'm not risking the transports. Buy 15 quinqueremes at Rome. Army 3 recruits, even though I know it's slim pickings at home.
  means:
  - buy 15 quinqueremes at Rome
  - army 3 R 3
- voice: plans
  position: romans
  text: Army 2 boards at Rome this month. Next month the fleet takes them to Caralis and they land. Army 3 to Rhegium, with an eye on Syracuse by summer.
  means:
  - army 2 B 3
  - army 3 6632 3
- voice: plans
  position: romans
  text: I'll probably declare war on Macedonia next year but not yet. For now train armies 1 and 3 and buy 5 engines at Rome.
  means:
  - army 1 T 3
  - army 3 T 3
  - buy 5 engines at Rome
- voice: second-thoughts
  position: romans
  draft:
  - army 1 89 3
  - army 3 6666 3
  - buy 20 infantry at Rome
  text: Change of plan, send army 1 to Capua instead. And make it 30 infantry rather than 20.
  means:
  - army 1 63 3
  - army 3 6666 3
  - buy 30 infantry at Rome
- voice: second-thoughts
  position: romans
  draft:
  - war on Macedonia
  - army 2 T 3
  - fleet A 33331 3
  text: Just talked to Cy, please cancel the war on Macedonia! Everything else as before.
  means:
  - army 2 T 3
  - fleet A 33331 3
- voice: second-thoughts
  position: romans
  draft:
  - army 3 6632 3
  - hire leader for army 2
  text: Bump army 3 up to aggressiveness 5, same route. That's me done for the turn.
  means:
  - army 3 6632 5
  - hire leader for army 2
  ready: true
- voice: nothing
  position: romans
  draft:
  - army 1 T 3
  text: The elephants in that last update made me laugh. How many infantry fit on 60 transports, is it 120?
  means:
  - army 1 T 3
- voice: terse
  position: romans
  text: A1 to Genua, agg 4. A2 train. Buy 20 inf Rome.
  means:
  - army 1 to Genua 4
  - army 2 T 3
  - buy 20 infantry at Rome
- voice: terse
  position: romans
  text: |-
    1: 89 3
    2: hold 2
    3: R
  means:
  - army 1 89 3
  - army 3 R 3
  - army 2 hold 2
- voice: terse
  position: romans
  text: merge 2 into 1, 1 to Capua, 10 quinqueremes at Rome
  means:
  - join army 2 to army 1
  - army 1 63 3
  - buy 10 quinqueremes at Rome
- voice: terse
  position: romans
  text: |-
    War on Macedonia
    Marcellus > Tarentum
    Leader for army 2
    Done
  means:
  - war on Macedonia
  - army 3 6666 3
  - hire leader for army 2
  ready: true
- voice: role-played
  position: romans
  text: Conscript fathers! The Gaul has insulted us for the last time. Fabius will march on Mediolanum and fight all out. Marcellus, at Capua, is to train his men until they drop.
  means:
  - army 1 to Mediolanum 5
  - army 3 T 3
- voice: role-played
  position: romans
  text: The Senate, weary of bloodshed, sends envoys to offer peace to Carthage. Being no fools, the senators also vote to buy 10 cavalry at Rome.
  means:
  - peace with Carthage
  - buy 10 cavalry at Rome
- voice: role-played
  position: romans
  text: |-
    Marcellus tightens his helmet strap and looks south. The Third Army marches for Syracuse, aggressiveness 4.

    Let it be proclaimed to the world: "Carthago delenda est!"
  means:
  - army 3 to Syracuse 4
  - say Carthago delenda est!
- voice: role-played
  position: romans
  text: The sacred chickens have eaten well. Duilius shall sail his fleet to Caralis, while army 2 recruits among the idlers of the Subura.
  means:
  - fleet A 44111 3
  - army 2 R 3
- voice: typed on a phone
  position: romans
  text: army 1 to ariminum, 2 and 3 both train
  means:
  - army 1 89 3
  - army 2 T 3
  - army 3 T 3
- voice: typed on a phone
  position: romans
  text: Buy 30 infantry and 3 engines in rome and get a leader for army 2 pls
  means:
  - buy 30 infantry at Rome
  - buy 3 engines at Rome
  - hire leader for army 2
- voice: typed on a phone
  position: romans
  text: send marcellus to rhegium and the fleet there aswell
  means:
  - army 3 6632 3
  - fleet A 36363 3
- voice: typed on a phone
  position: romans
  text: |-
    Force march fabius to genua. Nothing else this month

    Sent from my Galaxy
  means:
  - army 1 F74774 3
- voice: a mail reply
  position: romans
  text: |-
    Dear Paul,

    Rome's orders for March:

    Army 1 marches to Genua at aggressiveness 3.
    Army 2 marches to Ariminum at aggressiveness 2.
    Buy 15 infantry at Capua.

    Yours,
    Ada

    > Orders for March 220 BC are due on Friday.
  means:
  - army 1 to Genua 3
  - army 2 89 2
  - buy 15 infantry at Capua
- voice: a mail reply
  position: romans
  text: |-
    > Do you want to carry on the war with Carthage?

    No, offer them peace.

    > And Fabius?

    He trains this month.

    Ada
  means:
  - peace with Carthage
  - army 1 T 3
- voice: a mail reply
  position: romans
  text: |-
    Hi Paul, hope you're over the flu. Please have army 2 board the fleet at Rome, and buy 10 triremes at Rome too.

    Thanks,
    Ada

    On 3 June Paul wrote:
    > Last month: army 3 to Capua, buy 20 infantry at Rome.
  means:
  - army 2 B 3
  - buy 10 triremes at Rome
- voice: a mail reply
  position: romans
  text: |-
    Subject: Re: Romans at War, turn 1

    Split 20 cavalry off army 1 as army 4, and send army 4 to Ariminum as scouts (aggressiveness 1). Everyone else stays where they are.

    --
    Ada
  means:
  - split 20 cavalry from army 1 as army 4
  - army 4 89 1
- voice: a spreadsheet paste
  position: romans
  text: "Unit\tPath\tAggr\nArmy 1\t89\t4\nArmy 2\tT\t3\nArmy 3\t66\t2"
  means:
  - army 1 89 4
  - army 2 T 3
  - army 3 66 2
- voice: a spreadsheet paste
  position: romans
  text: "Buy\tQty\tCity\tCost\nInfantry\t20\tRome\t120\nCavalry\t5\tCapua\t60\nQuinqueremes\t10\tRome\t100\nTotal\t\t\t280"
  means:
  - buy 20 infantry at Rome
  - buy 5 cavalry at Capua
  - buy 10 quinqueremes at Rome
- voice: a spreadsheet paste
  position: romans
  text: |-
    | Unit | Leader | Destination | Aggressiveness |
    |---|---|---|---|
    | Army 1 | Fabius | Genua | 4 |
    | Army 3 | Marcellus | Tarentum | 3 |
    | Fleet A | Duilius | Lilybaeum | 1 |
  means:
  - army 1 to Genua 4
  - army 3 6666 3
  - fleet A 2222 1
- voice: a spreadsheet paste
  position: romans
  text: |-
    army,order
    1,train
    2,move to Capua
    3,recruit
  means:
  - army 1 T 3
  - army 2 63 3
  - army 3 R 3
- voice: with a status block
  position: romans
  text: |-
    ROME, March 220 BC
    Treasury: 600
    Manpower: 200
    At war with: Carthage

    Army 1 to Mediolanum, stubborn
    Buy 25 infantry at Rome
  means:
  - army 1 to Mediolanum 4
  - buy 25 infantry at Rome
- voice: with a status block
  position: romans
  text: |-
    Army 1 (Fabius, 100 inf, 20 cav, Rome): train
    Army 2 (40 inf, Rome): march to Capua
    Army 3 (Marcellus, 60 inf, Capua): march to Rhegium
  means:
  - army 1 T 3
  - army 2 63 3
  - army 3 6632 3
- voice: with a status block
  position: romans
  text: |-
    Opening balance 600
    Hire a leader for army 2 (60)
    Buy 5 engines at Rome (100)
    Closing balance 440
  means:
  - hire leader for army 2
  - buy 5 engines at Rome
- voice: with a status block
  position: romans
  text: |-
    Join army 2 to army 1, then march army 1 to Genua.

    Strength afterwards:
    Army 1: 140 infantry, 20 cavalry
    Army 3: 60 infantry
    Fleet A: 60 transports
  means:
  - join army 2 to army 1
  - army 1 to Genua 3
- voice: with comments
  position: romans
  text: |-
    Army 1 to Genua (small walls, should fall quickly)
    Buy 15 quinqueremes at Rome (my transports have no escort at all!)
  means:
  - army 1 to Genua 3
  - buy 15 quinqueremes at Rome
- voice: with comments
  position: romans
  text: |-
    Army 3 holds at aggressiveness 4 - I have a feeling Bo will land near Capua.
    Army 2 trains - their morale is embarrassing.
  means:
  - army 3 hold 4
  - army 2 T 3
- voice: with comments
  position: romans
  text: Sorry Cy, nothing personal. Declare war on Macedonia. Move army 3 to Tarentum, since that's the closest port to Greece.
  means:
  - war on Macedonia
  - army 3 6666 3
- voice: with comments
  position: romans
  text: |-
    disband army 2  # no leader and costs 40 a month
    buy 10 cavalry at Rome  # better use of the money
  means:
  - disband army 2
  - buy 10 cavalry at Rome
- voice: with plans for later turns
  position: romans
  text: Army 2 boards at Rome. Buy 10 quinqueremes at Rome. Next month the fleet sails for Lilybaeum and lands them.
  means:
  - army 2 B 3
  - buy 10 quinqueremes at Rome
- voice: with plans for later turns
  position: romans
  text: Marcellus to Rhegium, Fabius trains. I'll go for Syracuse in the summer once I've bought some engines.
  means:
  - army 3 6632 3
  - army 1 T 3
- voice: with plans for later turns
  position: romans
  text: |-
    March: army 1 to Ariminum, buy 4 engines at Rome
    April (provisional): army 1 to Aquileia
    May (provisional): war on Macedonia
  means:
  - army 1 89 3
  - buy 4 engines at Rome
- voice: with plans for later turns
  position: romans
  text: Offer peace to Carthage and have army 2 recruit. I fully intend to declare war again in a year or so, when I have a navy.
  means:
  - peace with Carthage
  - army 2 R 3
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 4
  - army 2 T 3
  text: Send army 1 to Mediolanum instead, still at 4.
  means:
  - army 1 to Mediolanum 4
  - army 2 T 3
- voice: second thoughts
  position: romans
  draft:
  - buy 20 infantry at Rome
  - army 3 R 3
  text: change the infantry purchase from 20 to 35
  means:
  - buy 35 infantry at Rome
  - army 3 R 3
- voice: second thoughts
  position: romans
  draft:
  - war on Macedonia
  - army 3 6666 3
  text: Just spoke to Cy. Please drop the declaration of war on Macedonia. The march stands.
  means:
  - army 3 6666 3
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 3
  - army 2 T 3
  - hire leader for army 2
  text: 'Thought about it overnight: army 2 should recruit rather than train, and put army 1''s aggressiveness up to 5.'
  means:
  - army 1 to Genua 5
  - army 2 R 3
  - hire leader for army 2
- voice: no orders
  position: romans
  text: Can transports be attacked while they're in port?
  means: []
- voice: no orders
  position: romans
  draft:
  - army 1 to Genua 4
  text: I'm still talking to Bo, so I may have more to add before the deadline.
  means:
  - army 1 to Genua 4
- voice: no orders
  position: romans
  text: Ave! Lovely map. I've been listening to a podcast on the Punic Wars to get in the mood.
  means: []
- voice: no orders
  position: romans
  draft:
  - army 1 T 3
  - army 2 T 3
  text: That's everything, mark me as ready.
  means:
  - army 1 T 3
  - army 2 T 3
  ready: true
- voice: terse
  position: romans
  text: 'A1 Genua 4

    A2 train

    20 inf Rome'
  means:
  - army 1 to Genua 4
  - army 2 T 3
  - buy 20 infantry at Rome
- voice: terse
  position: romans
  text: army 1 88 3; army 3 R; fleet A Syracuse
  means:
  - army 1 88 3
  - army 3 R 3
  - fleet A 33331 3
- voice: terse
  position: romans
  text: Merge 2 into 1. 3 to Tarentum. Ready.
  means:
  - join army 2 to army 1
  - army 3 6666 3
  ready: true
- voice: terse
  position: romans
  text: Leader for army 2, 10 quinqueremes at Rome.
  means:
  - hire leader for army 2
  - buy 10 quinqueremes at Rome
- voice: role-played
  position: romans
  text: 'Conscript Fathers! Too long have the Gauls slept easy. Fabius shall march on Mediolanum, all out.


    Let it be proclaimed: "The Gauls will learn the name of Rome."'
  means:
  - army 1 to Mediolanum 5
  - say The Gauls will learn the name of Rome.
- voice: role-played
  position: romans
  text: The fetial priest casts his bloody spear across the line. Rome declares war on Macedonia! Marcellus, take your legions to Tarentum, and keep your eyes on the eastern sea.
  means:
  - war on Macedonia
  - army 3 6666 3
- voice: role-played
  position: romans
  text: 'The Senate is weary of widows. We offer peace to Carthage. Yet we are not fools: armies 1 and 2 will train on the Field of Mars.'
  means:
  - peace with Carthage
  - army 1 T 3
  - army 2 T 3
- voice: role-played
  position: romans
  text: '*Gulls wheel over the Tiber mouth.* The Second Army boards the fleet at Rome. Duilius grumbles that he has no escort, so the treasury buys 10 triremes at Rome.'
  means:
  - army 2 B 3
  - buy 10 triremes at Rome
- voice: phone
  position: romans
  text: send fabius to genua and have army 3 recruit thx
  means:
  - army 1 to Genua 3
  - army 3 R 3
- voice: phone
  position: romans
  text: Buy 15 cavalry in capua. Army 2 goes to capua aswell
  means:
  - buy 15 cavalry at Capua
  - army 2 63 3
- voice: phone
  position: romans
  text: marcellus to rhegium stubborn, fleet a sail to rhegium too
  means:
  - army 3 6632 4
  - fleet A 36363 3
- voice: phone
  position: romans
  text: all 3 armies train this month. im done 😴
  means:
  - army 1 T 3
  - army 2 T 3
  - army 3 T 3
  ready: true
- voice: mail reply
  position: romans
  text: 'Dear Marcus,


    My orders for the month: Army 1 marches to Ariminum. Buy 30 infantry at Rome, and hire a leader for Army 2.


    Vale,

    Ada


    > Orders are due on the 14th.'
  means:
  - army 1 89 3
  - buy 30 infantry at Rome
  - hire leader for army 2
- voice: mail reply
  position: romans
  text: '> Army 1 (Fabius), Rome:

    to Genua, aggressiveness 4

    > Army 2, Rome:

    train

    > Army 3 (Marcellus), Capua:

    hold at 2'
  means:
  - army 1 to Genua 4
  - army 2 T 3
  - army 3 hold 2
- voice: mail reply
  position: romans
  text: 'On Sat, Bo wrote:

    > I''d take peace if you offered it. Otherwise I sail to Rome.


    GM - please offer peace to Carthage. Army 3 recruits.


    Ada

    Sent from Mail for Windows'
  means:
  - peace with Carthage
  - army 3 R 3
- voice: mail reply
  position: romans
  text: 'Hi,


    Could you split 30 infantry off army 1 as army 4, and send army 4 to Ariminum? Hope the cold is better.


    Thanks, Ada'
  means:
  - split 30 infantry from army 1 as army 4
  - army 4 89 3
- voice: spreadsheet
  position: romans
  text: "Unit\tPath\tAggr\nArmy 1\t88\t4\nArmy 2\tT\t3\nArmy 3\t6666\t3"
  means:
  - army 1 88 4
  - army 2 T 3
  - army 3 6666 3
- voice: spreadsheet
  position: romans
  text: "Buy\tQty\tCity\tCost\nInfantry\t20\tRome\t120\nCavalry\t5\tRome\t60\nInfantry\t10\tCapua\t60\nTOTAL\t\t\t240"
  means:
  - buy 20 infantry at Rome
  - buy 5 cavalry at Rome
  - buy 10 infantry at Capua
- voice: spreadsheet
  position: romans
  text: '| Unit | Leader | Destination | Stance |

    |---|---|---|---|

    | Army 1 | Fabius | Genua | All out |

    | Army 3 | Marcellus | Tarentum | Standard |

    | Fleet A | Duilius | Aleria | Scout |'
  means:
  - army 1 to Genua 5
  - army 3 6666 3
  - fleet A 44447 1
- voice: spreadsheet
  position: romans
  text: 'unit,location,order

    army 1,Rome,train

    army 2,Rome,board

    army 3,Capua,recruit'
  means:
  - army 1 T 3
  - army 2 B 3
  - army 3 R 3
- voice: status block
  position: romans
  text: 'ROME

    Treasury: 600 talents

    Manpower: 200

    At war with: Carthage


    Orders:

    Army 1 to Mediolanum, stubborn

    Buy 4 engines at Rome'
  means:
  - army 1 to Mediolanum 4
  - buy 4 engines at Rome
- voice: status block
  position: romans
  text: 'Army 1 (100 inf, 20 cav, Fabius) - march to Genua

    Army 2 (40 inf) - train

    Army 3 (60 inf, Marcellus) - march to Rhegium

    Treasury 600, no purchases'
  means:
  - army 1 to Genua 3
  - army 2 T 3
  - army 3 6632 3
- voice: status block
  position: romans
  text: 'Buy 20 quinqueremes at Rome (200)

    Hire a leader for army 2 (60)


    Accounts

    Opening: 600

    Spent: 260

    Closing: 340'
  means:
  - buy 20 quinqueremes at Rome
  - hire leader for army 2
- voice: status block
  position: romans
  text: '**Situation:** 200 infantry, 20 cavalry, 60 transports. Macedonia quiet.

    **Orders:** join army 2 to army 1; army 1 trains.

    **Status:** ready'
  means:
  - join army 2 to army 1
  - army 1 T 3
  ready: true
- voice: comments
  position: romans
  text: 'Army 1 forced march to Capua (I know about the stragglers)

    Fleet A holds at 1 (they''re only transports, run from anything)'
  means:
  - army 1 F63 3
  - fleet A hold 1
- voice: comments
  position: romans
  text: Disband army 2, it has no leader and I'm paying 40 a month for it. Buy 15 cavalry at Rome; Bo's Numidians scare me.
  means:
  - disband army 2
  - buy 15 cavalry at Rome
- voice: comments
  position: romans
  text: 'army 3 to Tarentum 2 -- just a probe

    army 1 T -- morale is awful'
  means:
  - army 3 6666 2
  - army 1 T 3
- voice: comments
  position: romans
  text: I'm not declaring war on Macedonia, whatever Cy has been telling people. Army 2 moves to Ariminum, purely as a precaution. Buy 25 infantry at Capua.
  means:
  - army 2 89 3
  - buy 25 infantry at Capua
- voice: later plans
  position: romans
  text: Army 2 boards the fleet this month; next month we sail to Caralis and land. Army 1 to Genua.
  means:
  - army 1 to Genua 3
  - army 2 B 3
- voice: later plans
  position: romans
  text: 'Now:

    - Army 3 to Rhegium

    - Buy 6 engines at Rome

    In the summer:

    - Army 3 to Syracuse

    - War on Macedonia'
  means:
  - army 3 6632 3
  - buy 6 engines at Rome
- voice: later plans
  position: romans
  text: Fabius trains and I buy 40 infantry in Rome. When they've arrived he'll march on Mediolanum.
  means:
  - army 1 T 3
  - buy 40 infantry at Rome
- voice: later plans
  position: romans
  text: fleet A to Aleria, army 3 recruit. probably going to offer Carthage peace in a couple of turns fyi
  means:
  - fleet A 44447 3
  - army 3 R 3
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 3
  - army 2 T 3
  text: 'Change of plan: army 1 goes to Ariminum rather than Genua.'
  means:
  - army 1 89 3
  - army 2 T 3
- voice: second thoughts
  position: romans
  draft:
  - buy 20 infantry at Rome
  - army 3 R 3
  text: Bump the infantry purchase up to 35 please.
  means:
  - buy 35 infantry at Rome
  - army 3 R 3
- voice: second thoughts
  position: romans
  draft:
  - army 3 6666 3
  - war on Macedonia
  text: Cy and I have talked it over. Withdraw my declaration of war on Macedonia. The march stands.
  means:
  - army 3 6666 3
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 3
  - buy 5 cavalry at Rome
  - hire leader for army 2
  text: make army 1 aggressiveness 5, same route. and drop the leader hire
  means:
  - army 1 to Genua 5
  - buy 5 cavalry at Rome
- voice: no orders
  position: romans
  text: Is the strait at Rhegium open to armies, or do I need the fleet for that?
  means: []
- voice: no orders
  position: romans
  draft:
  - army 1 T 3
  - army 3 R 3
  text: Great write-up last month. Poor Hannibal and his elephants!
  means:
  - army 1 T 3
  - army 3 R 3
- voice: role-played
  position: romans
  text: '"Not one step back," says Marcellus. Army 3 holds Capua at aggressiveness 5. Buy 10 infantry at Capua to man the walls beside him.'
  means:
  - army 3 hold 5
  - buy 10 infantry at Capua
- voice: phone
  position: romans
  text: put army 2 in with army 1 and then army 1 to genua agression 4
  means:
  - join army 2 to army 1
  - army 1 to Genua 4
- voice: terse
  position: romans
  text: |-
    A1 to Genua, aggr 4
    A2 train
    A3 recruit
  means:
  - army 1 to Genua 4
  - army 2 T 3
  - army 3 R 3
- voice: terse
  position: romans
  text: |-
    1: 89 3
    2: T
    3: 6666 2
    buy 20 inf Rome
  means:
  - army 1 89 3
  - army 2 T 3
  - army 3 6666 2
  - buy 20 infantry at Rome
- voice: terse
  position: romans
  text: Merge 2 into 1. Marcellus to Tarentum. 10 cav at Rome. Done.
  means:
  - join army 2 to army 1
  - army 3 6666 3
  - buy 10 cavalry at Rome
  ready: true
- voice: terse
  position: romans
  text: Army 2 boards, fleet A to Lilybaeum
  means:
  - army 2 B 3
  - fleet A 2222 3
- voice: roleplay
  position: romans
  text: Conscript Fathers! The Gaul has mocked us long enough. Fabius will march on Mediolanum. Marcellus shall drill his legions at Capua, and the treasury will pay for 30 infantry at Rome. Carthago delenda
    est!
  means:
  - army 1 to Mediolanum 3
  - army 3 T 3
  - buy 30 infantry at Rome
- voice: roleplay
  position: romans
  text: 'The fetial priest hurls his spear eastward: Rome declares war on Macedonia. Marcellus, grim as ever, leads the third army to Tarentum.'
  means:
  - war on Macedonia
  - army 3 6666 3
- voice: roleplay
  position: romans
  text: |-
    *The Senate is weary, and the widows are many.*

    We offer peace to Carthage. Yet we are no fools: the shipwrights of Rome are to build 10 quinqueremes.
  means:
  - peace with Carthage
  - buy 10 quinqueremes at Rome
- voice: roleplay
  position: romans
  text: |-
    Ada to Duilius, greetings. Sail with your fleet to Caralis.
    Ada to Fabius, greetings. Make a forced march to Ariminum.
    If you are well, it is good; I too am well.
  means:
  - fleet A 44111 3
  - army 1 F89 3
- voice: phone
  position: romans
  text: fabius to genua all out, buy 15 infantry in rome, hire a leader for army 2 thx
  means:
  - army 1 to Genua 5
  - buy 15 infantry at Rome
  - hire leader for army 2
- voice: phone
  position: romans
  text: Everyone trains this month, armies 1 2 and 3. Fleet does nothing
  means:
  - army 1 T 3
  - army 2 T 3
  - army 3 T 3
- voice: phone
  position: romans
  text: army 3 back to rome pls and get me 5 calvary at capua
  means:
  - army 3 74 3
  - buy 5 cavalry at Capua
- voice: phone
  position: romans
  text: on train, bad signal. send army 2 to ariminum. army 1 hold at agression 4
  means:
  - army 2 89 3
  - army 1 hold 4
- voice: mail
  position: romans
  text: |-
    Hi Tom,

    Rome's orders for the month:

    Army 1 - march to Ariminum, standard
    Army 2 - train
    Army 3 - march to Rhegium, probe
    Purchase - 10 triremes at Rome

    Vale,
    Ada

    > Orders are due on Friday at noon.
  means:
  - army 1 89 3
  - army 2 T 3
  - army 3 6632 2
  - buy 10 triremes at Rome
- voice: mail
  position: romans
  text: |-
    > Army 2 has no leader and will only move at 60%.

    Then hire one for it, please.

    > You have 600 talents.

    Buy 25 infantry and 5 cavalry at Rome.
  means:
  - hire leader for army 2
  - buy 25 infantry at Rome
  - buy 5 cavalry at Rome
- voice: mail
  position: romans
  text: |-
    Subject: RE: Romans at War

    Tom - please have Marcellus recruit where he is, and move Fabius down to Capua.

    Ada Marsh
    Tel. 01632 960 123

    -----Original Message-----
    Your previous orders were: army 1 T, army 3 hold 3
  means:
  - army 3 R 3
  - army 1 63 3
- voice: mail
  position: romans
  text: |-
    Evening! Bo wrote to me and I'm willing to make peace with Carthage. With the war over I don't need army 2, so disband it.

    All the best,
    A

    On Sat, Tom wrote:
    > Rome and Carthage remain at war.
  means:
  - peace with Carthage
  - disband army 2
- voice: spreadsheet
  position: romans
  text: "Unit\tPath\tAggr\nArmy 1\t89\t4\nArmy 2\tT\t3\nArmy 3\t66\t2\nFleet A\t2222\t1"
  means:
  - army 1 89 4
  - army 2 T 3
  - army 3 66 2
  - fleet A 2222 1
- voice: spreadsheet
  position: romans
  text: |-
    Item,Qty,Town,Cost
    Infantry,30,Rome,180
    Cavalry,10,Capua,120
    Engines,3,Rome,60
    Total,,,360
  means:
  - buy 30 infantry at Rome
  - buy 10 cavalry at Capua
  - buy 3 engines at Rome
- voice: spreadsheet
  position: romans
  text: |-
    | Unit | Leader | From | To | Stance |
    |---|---|---|---|---|
    | 1 | Fabius | Rome | Genua | Stubborn |
    | 3 | Marcellus | Capua | Tarentum | Standard |
    | A | Duilius | Rome | Caralis | Scout |
  means:
  - army 1 to Genua 4
  - army 3 6666 3
  - fleet A 44111 1
- voice: spreadsheet
  position: romans
  text: "army 1\ttrain\narmy 2\tmove\tCapua\narmy 3\trecruit\nbuy\t20\ttransports\tRome"
  means:
  - army 1 T 3
  - army 2 63 3
  - army 3 R 3
  - buy 20 transports at Rome
- voice: status
  position: romans
  text: |-
    ROME
    Treasury: 600
    Manpower: 200
    At war with: Carthage

    Army 1 to Mediolanum at 4
    Army 3 trains
    Buy 4 engines at Rome
  means:
  - army 1 to Mediolanum 4
  - army 3 T 3
  - buy 4 engines at Rome
- voice: status
  position: romans
  text: |-
    Army 1 (Fabius, 100 inf, 20 cav, Rome): to Ariminum
    Army 2 (40 inf, Rome): train
    Army 3 (Marcellus, 60 inf, Capua): recruit
    Fleet A (Duilius, 60 transports): no orders
  means:
  - army 1 89 3
  - army 2 T 3
  - army 3 R 3
- voice: status
  position: romans
  text: |-
    Join army 2 to army 1 and buy 40 infantry at Rome.

    Accounts:
    Opening 600
    Spent 240
    Closing 360
  means:
  - join army 2 to army 1
  - buy 40 infantry at Rome
- voice: status
  position: romans
  text: |-
    [b]Nation:[/b] Rome
    [b]Forces:[/b] 3 armies, 1 fleet
    [b]Diplomacy:[/b] declare war on Macedonia
    [b]Movement:[/b] army 1 to Tarentum
    [b]Purchases:[/b] none
  means:
  - war on Macedonia
  - army 1 663666 3
- voice: comments
  position: romans
  text: |-
    army 1 to Genua 3 (small town, should fall at once)
    army 2 T (morale is dreadful)
    buy 12 quinqueremes at Rome (transports with no escort make me nervous)
  means:
  - army 1 to Genua 3
  - army 2 T 3
  - buy 12 quinqueremes at Rome
- voice: comments
  position: romans
  text: I don't trust Cy an inch but I'm not declaring on Macedonia. Just move Marcellus to Tarentum to keep an eye on him. Fabius trains, living up to his name.
  means:
  - army 3 6666 3
  - army 1 T 3
- voice: comments
  position: romans
  text: |-
    Split 20 cavalry from army 1 as army 4. They're wasted at infantry pace.
    Army 4 to Ariminum, scouting. No heroics.
  means:
  - split 20 cavalry from army 1 as army 4
  - army 4 89 1
- voice: comments
  position: romans
  text: Sicily looks awfully empty. Put army 2 on the ships at Rome; the fleet stays in port so they can actually get on. 10 more infantry at Capua since I have the cash.
  means:
  - fleet A hold 3
  - army 2 B 3
  - buy 10 infantry at Capua
- voice: plans
  position: romans
  text: This month army 1 boards the fleet. Next month we sail for Lilybaeum, and after that Carthage.
  means:
  - army 1 B 3
- voice: plans
  position: romans
  text: Army 3 to Rhegium. When it gets there I'll think about Syracuse. Buy 5 engines at Rome for the siege in the autumn.
  means:
  - army 3 6632 3
  - buy 5 engines at Rome
- voice: plans
  position: romans
  text: |-
    March: army 1 to Ariminum, army 2 trains.
    April (not orders yet): army 1 on to Aquileia, hire a leader for 2.
  means:
  - army 1 89 3
  - army 2 T 3
- voice: plans
  position: romans
  text: I'll declare war on Macedonia eventually, but I need a navy first. So 20 quinqueremes at Rome now, and more next turn. Marcellus recruits.
  means:
  - buy 20 quinqueremes at Rome
  - army 3 R 3
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 3
  - army 2 T 3
  text: Army 1 should go at aggressiveness 5, not 3. Same destination.
  means:
  - army 1 to Genua 5
  - army 2 T 3
- voice: second thoughts
  position: romans
  draft:
  - war on Macedonia
  - army 3 6666 3
  - buy 10 infantry at Rome
  text: Please strike the declaration of war, Cy and I have talked.
  means:
  - army 3 6666 3
  - buy 10 infantry at Rome
- voice: second thoughts
  position: romans
  draft:
  - buy 40 infantry at Rome
  - army 3 R 3
  text: only 15 infantry, not 40. and have marcellus train instead of recruiting
  means:
  - buy 15 infantry at Rome
  - army 3 T 3
- voice: second thoughts
  position: romans
  draft:
  - army 1 89 3
  - buy 8 cavalry at Rome
  - army 2 T 3
  text: Slept on it. Send Fabius to Capua rather than Ariminum, and buy the cavalry at Capua rather than Rome.
  means:
  - army 1 63 3
  - buy 8 cavalry at Capua
  - army 2 T 3
- voice: second thoughts
  position: romans
  draft:
  - army 1 T 3
  - army 3 R 3
  text: Add a leader for army 2, and that's final, I'm ready.
  means:
  - army 1 T 3
  - army 3 R 3
  - hire leader for army 2
  ready: true
- voice: no orders
  position: romans
  text: Can 60 transports carry all of army 1 with the cavalry? My maths says no.
  means: []
- voice: no orders
  position: romans
  draft:
  - army 1 T 3
  text: Loved the write-up. Hannibal had better be wearing his warm socks.
  means:
  - army 1 T 3
- voice: terse
  position: romans
  text: Fleet to Caralis. 3 engines, 10 infantry at Rome.
  means:
  - fleet A 44111 3
  - buy 3 engines at Rome
  - buy 10 infantry at Rome
- voice: terse
  position: romans
  text: |-
    1 to Genua 4
    2 train
    3 to Rhegium
  means:
  - army 1 to Genua 4
  - army 2 T 3
  - army 3 6632 3
- voice: terse
  position: romans
  text: buy 30 inf, 10 cav Rome. leader for 2. ready
  means:
  - buy 30 infantry at Rome
  - buy 10 cavalry at Rome
  - hire leader for army 2
  ready: true
- voice: terse
  position: romans
  text: A1 89 3; A3 6666 2
  means:
  - army 1 89 3
  - army 3 6666 2
- voice: terse
  position: romans
  text: merge 2 into 1. Fabius > Mediolanum, all out
  means:
  - join army 2 to army 1
  - army 1 to Mediolanum 5
- voice: terse
  position: romans
  text: Fleet A Capua. Peace Carthage. 3 recruit.
  means:
  - fleet A 36 3
  - peace with Carthage
  - army 3 R 3
- voice: roleplay
  position: romans
  text: The Senate has spoken. Fabius shall march his legions to Genua and teach the Gauls some manners. Marcellus is to remain at Capua and drill his men.
  means:
  - army 1 to Genua 3
  - army 3 T 3
- voice: roleplay
  position: romans
  text: Conscript fathers! Philip plots with our enemies. Rome declares war on Macedonia! Let twenty quinqueremes be built at Rome, and let Marcellus march to Tarentum.
  means:
  - war on Macedonia
  - buy 20 quinqueremes at Rome
  - army 3 6666 3
- voice: roleplay
  position: romans
  text: |-
    *Duilius sniffs the wind and smiles.* The fleet sails for Lilybaeum. On the Field of Mars, the First and Second armies train until dusk.

    Alea iacta est. Ready.
  means:
  - fleet A 2222 3
  - army 1 T 3
  - army 2 T 3
  ready: true
- voice: roleplay
  position: romans
  text: 'Enough Roman mothers have wept. We offer peace to Carthage. Let it be proclaimed in the Forum: "Rome extends her hand but once."'
  means:
  - peace with Carthage
  - say Rome extends her hand but once.
- voice: roleplay
  position: romans
  text: There is no time to lose! Fabius takes army 1 by forced march to Ariminum. The treasury is opened to buy 5 engines at Rome, and a commander shall be hired for the leaderless Second Army.
  means:
  - army 1 F89 3
  - buy 5 engines at Rome
  - hire leader for army 2
- voice: phone
  position: romans
  text: army 3 down to rhegium pls and have 1 and 2 both train
  means:
  - army 3 6632 3
  - army 1 T 3
  - army 2 T 3
- voice: phone
  position: romans
  text: Buy 25 infantry in capua n send fabius to genoa. Im ready
  means:
  - buy 25 infantry at Capua
  - army 1 to Genua 3
  ready: true
- voice: phone
  position: romans
  text: put army 2 on the boats, and get me 10 triremes at rome thx
  means:
  - army 2 B 3
  - buy 10 triremes at Rome
- voice: phone
  position: romans
  text: declare war on macedonia 😈 marcellus to tarentum, fleet to tarentum too
  means:
  - war on Macedonia
  - army 3 6666 3
  - fleet A to Tarentum 3
- voice: phone
  position: romans
  text: soz late. join 2 to 1 then march on mediolanum agression 4
  means:
  - join army 2 to army 1
  - army 1 to Mediolanum 4
- voice: mail
  position: romans
  text: |-
    Dear GM,

    Rome's orders for March:

    Army 1 marches to Ariminum at standard aggressiveness.
    Army 2 stays in Rome and trains.
    Army 3 recruits at Capua.
    Please purchase 20 infantry and 4 engines at Rome.

    Vale,
    Ada
  means:
  - army 1 89 3
  - army 2 T 3
  - army 3 R 3
  - buy 20 infantry at Rome
  - buy 4 engines at Rome
- voice: mail
  position: romans
  text: |-
    Hi Steven,

    Bo and I have agreed terms, so please enter an offer of peace to Carthage. Meanwhile, I'd like Fabius to head for Genua, fighting stubbornly (4).

    Nothing further from me, you can count me as ready.

    Thanks,
    Ada
  means:
  - peace with Carthage
  - army 1 to Genua 4
  ready: true
- voice: mail
  position: romans
  text: |-
    Subject: Rome, turn 1

    Hello,

    Please split the 20 cavalry off from army 1 as army 4, and send army 4 to Ariminum as scouts (aggressiveness 1). The rest of army 1 will train.

    Kind regards,
    Ada
  means:
  - split 20 cavalry from army 1 as army 4
  - army 4 89 1
  - army 1 T 3
- voice: mail
  position: romans
  text: |-
    Good morning,

    I hope the house move went well. This month I only want to hire a leader for army 2 and to buy 15 cavalry at Capua. The fleet can sail to Aleria.

    Ada
    Sent from my phone
  means:
  - hire leader for army 2
  - buy 15 cavalry at Capua
  - fleet A 44447 3
- voice: mail
  position: romans
  text: |-
    Hi,

    Could you bring Marcellus up from Capua to Rome, and send army 2 the other way, to Capua? I'd also like 30 more transports built in Rome.

    Cheers,
    Ada
  means:
  - army 3 74 3
  - army 2 63 3
  - buy 30 transports at Rome
- voice: spreadsheet
  position: romans
  text: "Unit\tPath\tAggr\nArmy 1\t89\t4\nArmy 2\tT\t3\nArmy 3\t6666\t2"
  means:
  - army 1 89 4
  - army 2 T 3
  - army 3 6666 2
- voice: spreadsheet
  position: romans
  text: |-
    | Buy | Qty | Town | Cost |
    |---|---|---|---|
    | Infantry | 30 | Rome | 180 |
    | Cavalry | 10 | Capua | 120 |
    | Triremes | 12 | Tarentum | 60 |
    | Total | | | 360 |
  means:
  - buy 30 infantry at Rome
  - buy 10 cavalry at Capua
  - buy 12 triremes at Tarentum
- voice: spreadsheet
  position: romans
  text: |-
    unit,leader,destination,stance
    1,Fabius,Mediolanum,stubborn
    3,Marcellus,Rhegium,standard
    A,Duilius,Lilybaeum,scout
  means:
  - army 1 to Mediolanum 4
  - army 3 6632 3
  - fleet A 2222 1
- voice: spreadsheet
  position: romans
  text: |-
    MOVES
    - Army 1 ....... Genua (5)
    - Army 2 ....... train
    PURCHASES
    - Rome ......... 40 infantry
    DIPLOMACY
    - none
    READY
  means:
  - army 1 to Genua 5
  - army 2 T 3
  - buy 40 infantry at Rome
  ready: true
- voice: spreadsheet
  position: romans
  text: |-
    Army | At    | Order
    1    | Rome  | Train
    2    | Rome  | Board
    3    | Capua | Recruit
  means:
  - army 1 T 3
  - army 2 B 3
  - army 3 R 3
- voice: status
  position: romans
  text: |-
    Treasury 600, manpower 200. At war with Carthage.
    Army 1 (100 inf, 20 cav, Rome): to Genua
    Army 2 (40 inf, Rome): train
    Army 3 (60 inf, Capua): to Tarentum
  means:
  - army 1 to Genua 3
  - army 2 T 3
  - army 3 6666 3
- voice: status
  position: romans
  text: Everyone's morale is only 50, so all three armies train this month. I have 600 talents; spend 120 of them on 20 infantry at Rome.
  means:
  - army 1 T 3
  - army 2 T 3
  - army 3 T 3
  - buy 20 infantry at Rome
- voice: status
  position: romans
  text: Fleet A is 60 transports with no escort. Carthage has 25 quinqueremes. Buy 30 quinqueremes at Rome (300 talents, 300 left). Ready.
  means:
  - buy 30 quinqueremes at Rome
  ready: true
- voice: status
  position: romans
  text: |-
    ROME - March 220 BC
    Revenue: 460
    Army 2 has no leader, and is in the same space as Fabius.
    Join army 2 to army 1 (new total 140 infantry, 20 cavalry).
    Army 1 to Ariminum.
  means:
  - join army 2 to army 1
  - army 1 89 3
- voice: status
  position: romans
  text: Marcellus is in Capua with 6,000 men. No enemy in sight, weather clear. Move him to Rhegium at aggressiveness 2.
  means:
  - army 3 6632 2
- voice: comments
  position: romans
  text: Army 3 to Rhegium. Next month he crosses the strait and goes for Syracuse. Buy 6 engines at Capua, I'll need them for the walls.
  means:
  - army 3 6632 3
  - buy 6 engines at Capua
- voice: comments
  position: romans
  text: |-
    Army 2 boards fleet A (we sail for Caralis next turn)
    Army 1 trains (50 morale is embarrassing)
  means:
  - army 2 B 3
  - army 1 T 3
- voice: comments
  position: romans
  text: I'm not declaring on Macedonia yet, one war is plenty. Fabius goes to Genua, since it's only 50 walls. Mediolanum after that, probably in May. Ready.
  means:
  - army 1 to Genua 3
  ready: true
- voice: comments
  position: romans
  text: Offer peace to Carthage. I doubt Bo will take it, but it costs nothing. Hire a leader for army 2, please let it be Scipio.
  means:
  - peace with Carthage
  - hire leader for army 2
- voice: comments
  position: romans
  text: |-
    army 1 to Capua 3 -- gathering the main force in the south
    fleet A to Capua 1 -- no warships, so run from everything
    Will join 1 and 3 next turn once they're in the same place.
  means:
  - army 1 63 3
  - fleet A 36 1
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 4
  - army 3 T 3
  text: Send Fabius to Mediolanum rather than Genua, same aggressiveness.
  means:
  - army 1 to Mediolanum 4
  - army 3 T 3
- voice: second thoughts
  position: romans
  draft:
  - buy 40 infantry at Rome
  - army 1 T 3
  text: Cut the infantry purchase down to 15, and add 5 engines at Rome.
  means:
  - buy 15 infantry at Rome
  - buy 5 engines at Rome
  - army 1 T 3
- voice: second thoughts
  position: romans
  draft:
  - war on Macedonia
  - army 3 6666 3
  - hire leader for army 2
  text: Take back the declaration of war on Macedonia, Cy talked me out of it. The rest stands. Ready.
  means:
  - army 3 6666 3
  - hire leader for army 2
  ready: true
- voice: second thoughts
  position: romans
  draft:
  - army 3 6632 3
  - fleet A 36 3
  text: actually army 3 shouldnt march, let them train instead
  means:
  - army 3 T 3
  - fleet A 36 3
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 3
  - buy 10 cavalry at Rome
  text: Bump army 1 up to aggressiveness 5. And buy the cavalry at Capua, not Rome.
  means:
  - army 1 to Genua 5
  - buy 10 cavalry at Capua
- voice: terse
  position: romans
  text: 1 to Genua, agg 4. 2 trains. 3 to Rhegium.
  means:
  - army 1 to Genua 4
  - army 2 T 3
  - army 3 6632 3
- voice: terse
  position: romans
  text: |-
    buy 30 inf + 5 cav Rome
    leader for 2
  means:
  - buy 30 infantry at Rome
  - buy 5 cavalry at Rome
  - hire leader for army 2
- voice: terse
  position: romans
  text: |-
    A1 T
    A2 R
    A3 T
    done
  means:
  - army 1 T 3
  - army 2 R 3
  - army 3 T 3
  ready: true
- voice: terse
  position: romans
  text: merge 2 into 1, 1 -> Mediolanum all out
  means:
  - join army 2 to army 1
  - army 1 to Mediolanum 5
- voice: terse
  position: romans
  text: Fleet A Lilybaeum, scout. Peace w/ Carthage.
  means:
  - fleet A 2222 1
  - peace with Carthage
- voice: roleplay
  position: romans
  text: The Senate has heard enough of Gallic insolence. Fabius will march the First Army on Genua. Marcellus is to remain at Capua and drill his legions until they bleed.
  means:
  - army 1 to Genua 3
  - army 3 T 3
- voice: roleplay
  position: romans
  text: Conscript Fathers! Philip sharpens his sword across the Adriatic while we sit and debate. Rome declares war on Macedonia. Let 20 quinqueremes be built at Rome.
  means:
  - war on Macedonia
  - buy 20 quinqueremes at Rome
- voice: roleplay
  position: romans
  text: '*Marcellus crumples the Greek letter in his fist.* "Then we shall come and ask in person." Army 3 marches on Syracuse, all out.'
  means:
  - army 3 to Syracuse 5
- voice: roleplay
  position: romans
  text: The men of the Second Army file down to the wharves of Rome and board the fleet, sick before they have left the river. The Senate appoints no end of committees, and buys 10 cavalry at Capua.
  means:
  - army 2 B 3
  - buy 10 cavalry at Capua
- voice: roleplay
  position: romans
  text: 'Our envoys sail with olive branches: we offer peace to Carthage. Let it be proclaimed in every forum: "Rome seeks no quarrel, but she forgets none." The consul has spoken, and is ready.'
  means:
  - peace with Carthage
  - say Rome seeks no quarrel, but she forgets none.
  ready: true
- voice: phone
  position: romans
  text: send fabius to genua and have army 2 train
  means:
  - army 1 to Genua 3
  - army 2 T 3
- voice: phone
  position: romans
  text: Buy 25 infantry in Capua pls and get army 2 a general
  means:
  - buy 25 infantry at Capua
  - hire leader for army 2
- voice: phone
  position: romans
  text: all 3 armies train this month nothing else. ready
  means:
  - army 1 T 3
  - army 2 T 3
  - army 3 T 3
  ready: true
- voice: phone
  position: romans
  text: |-
    marcellus force march to tarentum
    fleet goes to rhegium
    sorry for typos on my phone
  means:
  - army 3 F6666 3
  - fleet A 36363 3
- voice: phone
  position: romans
  text: ok army 1 upto ariminum on probe and i want 4 seige engines in rome
  means:
  - army 1 89 2
  - buy 4 engines at Rome
- voice: mail
  position: romans
  text: |-
    Ave GM,

    Orders for March:

    Army 1: march to Mediolanum, aggressiveness 4
    Army 2: recruit
    Army 3: march to Rome
    Purchases: 20 infantry at Rome

    Vale,
    Ada
  means:
  - army 1 to Mediolanum 4
  - army 2 R 3
  - army 3 74 3
  - buy 20 infantry at Rome
- voice: mail
  position: romans
  text: |-
    Hi Steven,

    Could you please fold Army 2 into Army 1, and then have the combined army train? I'd also like to purchase 15 triremes at Rome, as my transports have no escort.

    Thanks,
    Ada
  means:
  - join army 2 to army 1
  - army 1 T 3
  - buy 15 triremes at Rome
- voice: mail
  position: romans
  text: |-
    Subject: Rome, turn 1 (final)

    Dear all-seeing one,

    Marcellus should take his army to Rome and board the ships there. Fabius holds his position at aggressiveness 4. I'm ready for the turn to be run.

    Ada
  means:
  - army 3 74B 3
  - army 1 hold 4
  ready: true
- voice: mail
  position: romans
  text: |-
    Hello,

    Hope the move went well. Please detach 30 infantry from Army 1 as a new Army 4 and send it to Ariminum. The remainder of Army 1 heads for Capua.

    Best,
    Ada
  means:
  - split 30 infantry from army 1 as army 4
  - army 4 89 3
  - army 1 63 3
- voice: mail
  position: romans
  text: |-
    On Monday, GM wrote:
    > Still waiting on Rome and Macedonia.

    Sorry! Sail Fleet A to Caralis, and buy 10 infantry each at Rome and Capua.

    Ada
  means:
  - fleet A 44111 3
  - buy 10 infantry at Rome
  - buy 10 infantry at Capua
- voice: spreadsheet
  position: romans
  text: "Unit\tDestination\tAggression\nArmy 1\tGenua\t4\nArmy 2\tAriminum\t2\nArmy 3\tTarentum\t3\nFleet A\tAleria\t1"
  means:
  - army 1 to Genua 4
  - army 2 89 2
  - army 3 6666 3
  - fleet A 44447 1
- voice: spreadsheet
  position: romans
  text: |-
    | Buy | Qty | City | Talents |
    |---|---|---|---|
    | Infantry | 20 | Rome | 120 |
    | Cavalry | 5 | Capua | 60 |
    | Triremes | 10 | Rome | 50 |
    | Total | | | 230 |
  means:
  - buy 20 infantry at Rome
  - buy 5 cavalry at Capua
  - buy 10 triremes at Rome
- voice: spreadsheet
  position: romans
  text: |-
    unit,path,aggr
    1,63,3
    2,T,
    3,666,2
  means:
  - army 1 63 3
  - army 2 T 3
  - army 3 666 2
- voice: spreadsheet
  position: romans
  text: |-
    Army  Leader     Order
    1     Fabius     Train
    2     (none)     March to Capua
    3     Marcellus  Recruit
  means:
  - army 1 T 3
  - army 2 63 3
  - army 3 R 3
- voice: spreadsheet
  position: romans
  text: |-
    MOVES    | Army 1 to Aquileia (stubborn)
    BUY      | 3 engines, Rome
    LEADERS  | hire for Army 2
    TREATIES | none
  means:
  - army 1 to Aquileia 4
  - buy 3 engines at Rome
  - hire leader for army 2
- voice: status
  position: romans
  text: |-
    ROME, March 220 BC
    Treasury 600, manpower 200
    At war with: Carthage

    Army 1 to Genua
    Army 3 to Rhegium
    Buy 40 infantry at Rome
  means:
  - army 1 to Genua 3
  - army 3 6632 3
  - buy 40 infantry at Rome
- voice: status
  position: romans
  text: |-
    Army 1 (Fabius, 100 inf/20 cav, Rome) - train
    Army 2 (40 inf, Rome) - board Fleet A
    Army 3 (Marcellus, 60 inf, Capua) - march to Tarentum
  means:
  - army 1 T 3
  - army 2 B 3
  - army 3 6666 3
- voice: status
  position: romans
  text: Morale is only 50 across the board, which isn't good enough to fight with. Armies 1 and 3 train. Army 2 has no leader, so hire one.
  means:
  - army 1 T 3
  - army 3 T 3
  - hire leader for army 2
- voice: status
  position: romans
  text: |-
    Navy: 60 transports, zero warships.
    Funds: 600 talents.
    Decision: buy 25 quinqueremes at Rome.
    Turn complete, ready.
  means:
  - buy 25 quinqueremes at Rome
  ready: true
- voice: status
  position: romans
  text: |-
    Northern front: quiet. Fabius advances to Ariminum.
    Southern front: Syracuse is still Greek. Marcellus advances to Rhegium.
    Home: Army 2 recruits.
  means:
  - army 1 89 3
  - army 3 6632 3
  - army 2 R 3
- voice: comments
  position: romans
  text: Army 3 to Rhegium. It'll cross over and besiege Syracuse in the summer, once the engines have caught up. Speaking of which, buy 4 engines at Capua.
  means:
  - army 3 6632 3
  - buy 4 engines at Capua
- voice: comments
  position: romans
  text: Army 2 boards the fleet now, and next month I'll ship them to Lilybaeum. Army 1 trains (no point walking into the snow).
  means:
  - army 2 B 3
  - army 1 T 3
- voice: comments
  position: romans
  text: I don't expect Bo to accept, but offer Carthage peace. I'm not declaring on Macedonia yet, one war is plenty. Fabius to Genua, stubborn.
  means:
  - peace with Carthage
  - army 1 to Genua 4
- voice: comments
  position: romans
  text: |-
    join 2 to 1 -- saves paying for another leader
    buy 8 cavalry at Rome -- elephants some day, when I'm rich
  means:
  - join army 2 to army 1
  - buy 8 cavalry at Rome
- voice: comments
  position: romans
  text: Send the fleet to Aleria at aggressiveness 1, I really don't want those transports in a fight. Saving my money this month.
  means:
  - fleet A 44447 1
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 4
  - army 2 T 3
  text: Army 1 should go to Mediolanum rather than Genua, same aggressiveness.
  means:
  - army 1 to Mediolanum 4
  - army 2 T 3
- voice: second thoughts
  position: romans
  draft:
  - buy 40 infantry at Rome
  - hire leader for army 2
  - army 3 T 3
  text: Cut the infantry purchase down to 15 and skip the leader, I need the cash.
  means:
  - buy 15 infantry at Rome
  - army 3 T 3
- voice: second thoughts
  position: romans
  draft:
  - war on Macedonia
  - army 3 6666 3
  - army 1 T 3
  text: Cy messaged me, so take back the declaration of war. Everything else stands. Ready.
  means:
  - army 3 6666 3
  - army 1 T 3
  ready: true
- voice: second thoughts
  position: romans
  draft:
  - army 3 to Syracuse 3
  - buy 10 triremes at Rome
  text: actually have marcellus train instead of marching
  means:
  - army 3 T 3
  - buy 10 triremes at Rome
- voice: second thoughts
  position: romans
  draft:
  - army 1 to Genua 3
  - buy 6 cavalry at Rome
  text: 'Small change: raise Fabius to all out. And buy the cavalry at Capua, not Rome.'
  means:
  - army 1 to Genua 5
  - buy 6 cavalry at Capua
