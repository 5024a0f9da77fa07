"""The closed classes of English words, in lower case and without apostrophes."""


def _words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


OURS = _words("my our")
DETERMINERS = OURS | _words("the a an her his their its your this that these those another both all each every")
SPEAKER = _words("i we im ill id ive were weve wed well lets")
SUBJECTS = SPEAKER | _words("he she they it you hes shes theyre theyll itll its thats thatll theres youre")
BE = _words("is are am be im being")
AUXILIARIES = BE | _words(
    "was were been has have had does did will shall should must can ill thats theres its hes shes theyre youre ive "
    "weve itll thatll theyll seems looks feels"
)
NEGATIONS = _words(
    "no not never dont doesnt didnt wont cant cannot shouldnt wouldnt couldnt isnt arent wasnt havent hasnt mustnt "
    "neither nor nobody without nope nah refuse refuses avoid forbid forbids"
)
TENTATIVE = _words(
    "might may maybe perhaps possibly probably could would thinking considering consider debating wondering wonder "
    "tempted hope hopes hoping wish wishes dream dreams dreaming almost nearly either or idk pretend pretends "
    "threaten threatens fear fears rumour rumours rumor rumors suspect bet expect expects imagine jk kidding joking"
)
REPORTING = _words(
    "say says said tells told ask asks asked suggest suggests suggested advise advises advised urge urges urged "
    "claims claimed whisper whispers whispered shout shouts shouted cry cries cried scream screams screamed beg begs "
    "begged wrote writes thinks reckons wants wanted recommends recommended insists demands mutters muttered"
)
CONDITIONS = _words("if unless when whenever once until till provided assuming otherwise whether depending else")
REASONS = _words("because cuz coz cos bc since though although while whilst which who whose hence")
COORDINATORS = _words("and & + plus then but so")
PREPOSITIONS = _words("to into onto towards toward from in at on upon with using via through against of for by as")
SETTINGS = _words(
    "ere before like despite under beneath amid among behind beyond across along past around near beside over by "
    "during down up for"
)
"""Prepositions that begin a mere circumstance, when nothing of the game follows them."""

ADVERBS = _words(
    "myself afterwards firstly secondly thirdly aswell henceforth also too now then again already still just simply "
    "first "
    "next last finally meanwhile today "
    "tonight please pls plz "
    "kindly straight right promptly immediately directly anyway anyways however therefore thus hereby forthwith asap "
    "obviously definitely really actually basically honestly naturally soon together forth onward onwards ahead "
    "forward out off over up down across along away back around lol lmao haha thx thanks ty cheers tho btw ok okay "
    "yes yeah yep yup sure oh ah hmm hm um well alright fine elsewhere likewise"
)
INTERJECTIONS = _words(
    "typo whoops sorry oops ouch ugh yikes sigh hopefully sadly apparently alas cheap free easy saving finally hi "
    "hello hey hiya heya yo "
    "morning evening folks guys everyone friend mate gm bot turnwarden gg brb bye tia promise phew boring standard"
)
DIRECTIONS = _words("north south east west northward southward eastward westward home inland")
MEANINGFUL = _words(
    "only half third quarter some few several most other others enemy enemys rival rivals neutral independent no not "
    "fewer less twice double triple dozen hundred thousand old former wrong fake cautiously carefully aggressively "
    "boldly bravely recklessly stubbornly secretly partly partially nearly almost north south east west upper lower "
    "northern southern eastern western weakest strongest biggest smallest nearest closest cheapest best slowest "
    "fastest wounded slow fast second early likely unlikely hardly barely rarely friendly ally"
)
"""Modifiers that could change which order is meant, and so are never left out."""
ADJECTIVES = _words(
    "general captain lord sir lady grand new fresh brand shiny nice big little good great fine proper brave loyal "
    "mighty trusty lovely glorious sturdy "
    "stout cheap further spare idle existing usual beloved faithful noble gallant lone"
)
COLLECTIVES = _words(
    "men batch batches round lot load loads unit units company companies regiment regiments division divisions "
    "squadron "
    "squadrons battalion battalions brigade brigades corps wing wings pack force band host column levy worth tons "
    "measures city town province port shire land lands ruins ruin walls gates"
)
"""As in `two squadrons of bombers` and `the city of Troy`."""
STATIONED = _words("stationed sitting standing waiting based camped parked garrisoned currently posted located idling")
AGENTS = _words(
    "treasury senate council crown throne empire realm kingdom nation republic government ministry cabinet parliament "
    "masons builders engineers workers scholars sages scribes priests acolytes apprentices quartermaster steward "
    "smiths foundries factories shipyards yards dockyards shipwrights barracks admiralty command staff queen king "
    "emperor empress warlock wizard archmage sorceress sorcerer witch chancellor consul consuls kaiser tsar scientists "
    "subjects people forges senators generals laboratories labs researchers recruiters sergeants heralds envoys "
    "office lady lord mistress"
)
"""Those who act for a player."""
MANNERS = _words(
    "haste speed once dawn dusk daybreak sunrise sunset midnight nightfall light earnest cost costs double luck "
    "pleasure regret eye mind reserve preparation case fanfare ceremony vengeance style meantime morning night name "
    "honour honor sigh smile grin shrug flourish word wave heart hand hands delay process"
)
"""Nouns that only say how or when, after `with`, `in`, `at` or `on`."""
