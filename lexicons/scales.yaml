# Scales (Horn 1972). Each term lists the stronger terms that entail it, and that saying it suggests
# are false. The first of them is the one that an implicature's sentence denies.
format: 1
tables:
  scales:
    some: [all, most, many]
    many: [all]
    most: [all]
    sometimes: [always, usually, often]
    occasionally: [often, always]
    often: [always]
    usually: [always]
    partly: [completely, entirely, fully, wholly]
    partially: [completely, entirely, fully, wholly]
    mostly: [entirely, completely, wholly]
    or: [and]
    can: [must]
  adjective_scales:
    acceptable: [good, excellent]
    adequate: [good, excellent]
    allowed: [obligatory, required]
    angry: [furious, livid]
    annoying: [infuriating]
    attractive: [stunning]
    bad: [terrible, awful, dreadful]
    big: [enormous, huge, gigantic]
    bright: [dazzling]
    cheap: [free]
    clean: [spotless, immaculate]
    clever: [brilliant]
    cold: [freezing, icy]
    common: [universal]
    cool: [cold]
    damaged: [destroyed]
    damp: [wet]
    dark: [black]
    decent: [good, excellent]
    difficult: [impossible]
    dirty: [filthy]
    expensive: [exorbitant]
    fat: [obese]
    fine: [great, excellent]
    funny: [hilarious]
    good: [excellent, great, superb, perfect]
    happy: [ecstatic, delighted]
    hard: [impossible]
    harmful: [deadly, lethal]
    hot: [scalding, boiling, scorching]
    hungry: [starving]
    important: [essential, crucial, vital]
    intelligent: [brilliant]
    interesting: [fascinating]
    large: [enormous, huge, gigantic]
    likely: [certain]
    loud: [deafening]
    low: [depleted]
    nice: [wonderful]
    okay: [good, great]
    old: [ancient]
    painful: [excruciating]
    permitted: [required, obligatory]
    poor: [destitute]
    possible: [certain, probable, likely]
    pretty: [beautiful, gorgeous]
    probable: [certain]
    quiet: [silent]
    rare: [unique, extinct]
    sad: [devastated, heartbroken]
    scared: [terrified, petrified]
    scarce: [unavailable]
    silly: [ridiculous]
    similar: [identical]
    small: [tiny, minuscule]
    smart: [brilliant]
    special: [unique]
    surprised: [astonished, amazed]
    tasty: [delicious]
    thin: [emaciated]
    tired: [exhausted]
    ugly: [hideous]
    unlikely: [impossible]
    unpleasant: [disgusting]
    useful: [indispensable, essential]
    warm: [hot]
    wet: [soaked, drenched]
  # A second word is the verb's preposition. A term and its stronger ones take the same arguments.
  verb_scales:
    admire: [worship]
    annoy: [infuriate, enrage]
    approach: [reach]
    attempt: [manage]
    damage: [destroy]
    dislike: [hate, loathe, detest]
    frighten: [terrify]
    go towards: [get to]
    head for: [get to]
    head towards: [get to]
    injure: [kill]
    like: [love, adore]
    reduce: [eliminate]
    run: [sprint]
    scare: [terrify]
    surprise: [astonish, astound]
    tolerate: [encourage]
    try: [manage]
    wound: [kill]
  # Other ways of saying a term, and words that deny one.
  scalar_variants: {
    every: all, each: all, any: some, could: can, may: can, have to: must, need to: must,
    ever: sometimes, frequently: often, go toward: go towards, head toward: head towards
  }
  scalar_denials: {"no": some, none: some, never: sometimes, nor: or}

classes:
  # Words by which a speaker goes on to allow the stronger term: "some, in fact all".
  strengthening_cue: [
    fact, indeed, actually, perhaps, maybe, possibly, probably, even, nay, really
  ]
  # These say that the term is only a lower bound.
  lower_bound_phrase: [at least, or more, at a minimum, at minimum]
  # Nouns after "some" with which it only means a vague amount or occasion.
  vague_amount_noun: [time, reason, point, sort, kind, type, extent, degree, day, while, sleep]
  # Verbs that bring something in, after which "some" is little more than an article.
  introducing_verb: [have, get, need, want, buy, make, do, put, take, give, find, add, spend]
  # Words that set one part of a group against another.
  contrasting_word: [other, others, but, most, all, many, rest, not, "n't"]
  # Verbs with which a speaker gives an opinion.
  opining_verb: [think, believe, guess, suppose, reckon, feel, mean, find]
  # Words that open a coordination.
  correlative: [both, either, neither]
  # Words after which a stronger term no longer entails a weaker, besides the negative ones.
  downward_word: [
    few, fewer, less, only, exactly, without, rarely, seldom, hardly, scarcely, barely, except
  ]
