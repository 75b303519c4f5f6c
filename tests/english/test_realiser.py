"""Sentences that need one part or another of the realiser, built through the real parser."""

import pytest

from presup.english.wording.clause import Abstention
from presup.english.wording.reader import read_clause

CASES = {
    "do-support": ("Why did she wake him?", "She woke him."),
    "emphatic do": ("It was Tom who did call.", "Someone called."),
    "negation kept": ("Why doesn't he drive?", "He does not drive."),
    "cannot": ("Why can't she swim?", "She cannot swim."),
    "perfect and passive": ("Why has the gate been moved?", "The gate has been moved."),
    "contraction": ("Do you know that he's been fired?", "He has been fired."),
    "have got": ("Do you know that she's got a boat?", "She has got a boat."),
    "agreement with be": ("Why am I here?", "I am here."),
    "agreement with a filler": ("It is the twins who sing.", "Someone sings."),
    "two verbs lie": ("Why did you lie to us?", "You lied to us."),
    "lie as a posture": ("Why did you lie down?", "You lay down."),
    "quit": ("Why did he quit the club?", "He quit the club."),
    "particle verb": ("Why did they throw out the files?", "They threw out the files."),
    "hyphenated verb": ("Why did you re-enter the room?", "You re-entered the room."),
    "coordinated verbs": ("Why did you go home and sleep?", "You went home and slept."),
    "shared subject": ("She sat down and stopped talking.", "She was talking before."),
    "subject control": ("He promised to stop lying.", "He was lying."),
    "object control": ("We persuaded them to stop digging.", "They were digging."),
    "command": ("Stop shouting.", "You have been shouting."),
    "subject case": ("Do you remember them arguing?", "They argued."),
    "object case": ("She forgot that I managed to win.", "It took effort for me to win."),
    "an": ("Ann wasted the honest answer.", "There is an honest answer."),
    "a before a vowel letter": ("Ann wore the uniform.", "There is a uniform."),
    "a before one": ("Why did you get a one year lease?", "You got a one year lease."),
    "an before initials": ("Ann read the MRI report.", "There is an MRI report."),
    "a mistyped article": ("How many legs does a ant have?", "An ant has some legs."),
    "a rate without its number": ("How many times do owls eat a day?", "Owls eat."),
    "a genitive of kind": ("His master's degree is new.", "He has a master's degree."),
    "a surname like a street": ("Did Dr. Lane call?", "There is a person called Dr. Lane."),
    "a missing article": ("Why do thieves steal car?", "Thieves steal a car."),
    "a setting without its article": ("Why do owls nest in forest?", "Owls nest in the forest."),
    "a bare setting that is right": ("Why does it wilt in full sun?", "It wilts in full sun."),
    "a missing plural": ("How many hat does she own?", "She owns some hats."),
    "a collective noun": ("Why do the staff leave early?", "The staff leave early."),
    "mass noun": ("Did you sell your furniture?", "You have furniture."),
    "a tissue": ("The scan showed her cartilage.", "She has cartilage."),
    "mass by its ending": ("Ann praised his generosity.", "He had generosity."),
    "any loses its licenser": ("Did he stop taking any pills?", "He was taking some pills before."),
    "any keeps its licenser": ("Why did nobody see anything?", "Nobody saw anything."),
    "adverb outside not": (
        "Do you know he deliberately did not pay?",
        "He deliberately did not pay.",
    ),
    "previously before a clause": (
        "He stopped saying that it was late.",
        "He was previously saying that it was late.",
    ),
    "conjunct after a dash": (
        "Ann knows that the ferry was late — and badly damaged.",
        "The ferry was late.",
    ),
    "comma after an aside": (
        "Ann knows that we sell tea (iced), milk, and juice.",
        "We sell tea, milk, and juice.",
    ),
    "than in an aside": (
        "Ann knows that Rex is a big dog, much bigger than ours.",
        "Rex is a big dog.",
    ),
    "a clause after but": ("Ann knows that Bo was there but he ignored her.", "Bo was there."),
    "plural by its verb": (
        "A number of inns have stopped serving eel.",
        "A number of inns were serving eel before.",
    ),
    "a bare kind": ("Why giraffe live in the sea?", "Giraffes live in the sea."),
    "a bare superlative": (
        "who has highest score in chess",
        "Someone has the highest score in chess.",
    ),
    "a name without its article": ("Why did Ann leave UK?", "Ann left the UK."),
    "the if of a puzzle": ("If ice is heavy, why does it float?", "Ice floats."),
    "a hedge": ("If you had to guess, how many guests were there?", "There were some guests."),
    "inferential then": ("So who paid then?", "Someone paid."),
    "alternatives": ("Which one is not a river, Leeds or York?", "Leeds or York is not a river."),
    "one of several": ("Which one of you took the key?", "One of you took the key."),
    "a distance": (
        "Ann knows how far the inn is from the station.",
        "The inn is some distance from the station.",
    ),
    "a gap after there": (
        "Ann told us how many clerks she thinks there were.",
        "Ann thinks there were some clerks.",
    ),
    "a gap in a gerund": (
        "What he insisted on doing was silly.",
        "He insisted on doing something.",
    ),
    "a body of people": ("It was the jury that set the fine.", "Someone set the fine."),
    "a dummy subject": ("Ann knows what it takes to win.", "It takes something to win."),
    "too after its subject": ("Ann regrets that this too has failed.", "This too has failed."),
    "aside left out": ("Why did Tom (my boss) resign?", "Tom resigned."),
    "supposition kept": (
        "If it rains, what will you wear?",
        "If it rains, you will wear something.",
    ),
    "existential there": (
        "How many exits are there in the hall?",
        "There are some exits in the hall.",
    ),
    "length of time": ("How long did it take to dry?", "It took some time to dry."),
    "gap after a first object": ("What did you tell her?", "You told her something."),
    "gap in an infinitive": ("What do you want to buy?", "You want to buy something."),
    "gap under another trigger": ("What did you stop doing?", "You were doing something before."),
    "gap in a reported clause": ("Where did you say he went?", "You said he went somewhere."),
    "antecedent higher up": ("Clerks in Ohio, who had slept, won.", "Clerks in Ohio had slept."),
    "plural for a pronoun": ("Why do cats hide their claws?", "Cats have claws."),
    "not only": ("We know he not only lied but also stole.", "He lied and stole."),
    "superlative mass noun": (
        "The most deeply moving experience was the last.",
        "There is a most deeply moving experience.",
    ),
    "which one": ("Which one insect can make honey?", "Some insect can make honey."),
    "name after a post": (
        "We met Minister of Defense Hazem Kamal.",
        "There is a person called Hazem Kamal.",
    ),
    "subject of a gerund": ("There was talk about the board naming a chair.", "There is a board."),
    "phrase of the outer noun": ("What was the impact of the war on farmers?", "There was a war."),
    "a title in quotation marks": (
        'Why did Bo sing "Rain: The Sequel"?',
        'Bo sang "Rain: The Sequel".',
    ),
    "a doubled consonant": ("Bo stayed sober despite shotgunning a beer.", "Bo shotgunned a beer."),
    "free choice": ("I could see that any fault was punished.", "Any fault was punished."),
    "a closing phrase": ("When Bo paid the fine, in my office, Ann wept.", "Bo paid the fine."),
    "a vague ending": ("Ann knows that Bo took a van or something.", "Bo took a van."),
    "a purpose of the clause above": (
        "I bought a torch before I crossed the moor to see the path.",
        "I crossed the moor.",
    ),
    "a clause that runs on": (
        "The mill remains shut, and the bank does not care.",
        "The mill was shut before.",
    ),
    "not after an aside": (
        "Ann knows that Bo is, in law, not a tenant.",
        "Bo is not in law a tenant.",
    ),
    "a condition in two parts": (
        "If it rains, and the bus is late, what will you wear?",
        "If it rains, and the bus is late, you will wear something.",
    ),
    "a verb after than": ("Why do you eat more rice than we do?", "You eat more rice than we do."),
    "a date in front": ("Ann knows that two years ago Bo won.", "Two years ago, Bo won."),
    "a place after the predicate": (
        "They went to Peru, where they remained a small minority.",
        "They remained a small minority in Peru.",
    ),
    "a filler in speech": ("Why did you sell uh, the boat?", "You sold the boat."),
    "a request for a source": ("Why did Bo quit?[citation needed] Ann knows.", "Bo quit."),
    "name for a pronoun": ("Mary knows that she won.", "Mary won."),
    "no name for an unsure pronoun": ("Mary told Susan that she knows she won.", "She won."),
}


@pytest.mark.parametrize(("text", "wanted"), CASES.values(), ids=CASES)
def test_sentence(engine, text, wanted):
    found = [each.text for each in engine.analyze(text).presuppositions]
    assert wanted in found


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Why does the dogs bark?", "the verb does not agree with its subject"),
        ("Ann left a message.", "the lexicon has no sense of the word for these arguments"),
        ("Did Ann buy a car?", "the earlier state is of no particular thing"),
    ],
)
def test_abstention_has_a_reason_and_a_true_span(engine, text, reason):
    analysis = engine.analyze(text)
    [skipped] = [each for each in analysis.skipped if each.reason == reason]
    assert text[slice(*skipped.span)] == skipped.trigger
    assert all(each.kind == "existential" for each in analysis.presuppositions)


@pytest.mark.parametrize(
    ("text", "garbled"),
    [
        ("Glad to learn both went smoothly.", "Glad"),
        ("All she needs to do is become a citizen.", "All she"),
        ("Because PC's are cheap, we bought ten.", "PC are"),
        ("We went to New Mexico and to Air Canada and Peru.", "country called Air"),
        ("We take the route that's shortest and hope for the best.", "hope"),
        ("Reluctant though he was to leave her, he went.", "was to leave"),
        ("She knows that I am not a fool I am a poet.", "a poet"),
        ("You sell what, boats?", "something"),
        ("When he slept his dreams were troubled.", "slept his dreams"),
        ("Since Bo was unable, on that day, to pay the fine, we left.", "unable."),
        ("Can you tell us who signed -- whose name is on it?", "Someone signed."),
        ("Ann knows how tired Bo looked.", "Bo looked."),
        ("Do the Bond and Doctor Who films share a cast?", "someone"),
        ("The twins have grown up.", "a child"),
        ("The tax has become rather unpopular.", "not rather"),
        ("I check the list that's current and pick a date.", "pick"),
        ("I hope it rains, because otherwise the sowing was a waste.", "was a waste"),
    ],
)
def test_a_misread_clause_is_not_said(said, text, garbled):
    assert not [sentence for sentence in said(text) if garbled in sentence]


def test_a_question_word_misread_as_the_subject_gives_no_sentence(engine):
    [parsed] = engine.pipeline.parser.parse(["We know when trouble began."])
    _, _, when, trouble, began, _ = parsed.sentences[0].words
    when.dep, trouble.dep = "nsubj", "npadvmod"
    with pytest.raises(Abstention, match="the subject is not known"):
        read_clause(began)
