format: 1
tables:
  # Each row: subject, object, possessive, independent possessive, reflexive, agreement.
  pronouns:
    i: [I, me, my, mine, myself, first]
    you: [you, you, your, yours, yourself, plural]
    he: [he, him, his, his, himself, singular]
    she: [she, her, her, hers, herself, singular]
    it: [it, it, its, its, itself, singular]
    we: [we, us, our, ours, ourselves, plural]
    they: [they, them, their, theirs, themselves, plural]
  # Any form of a personal pronoun, and its row above.
  pronoun_forms: {
    i: i, me: i, my: i, mine: i, myself: i,
    you: you, your: you, yours: you, yourself: you, yourselves: you,
    he: he, him: he, his: he, himself: he,
    she: she, her: she, hers: she, herself: she,
    it: it, its: it, itself: it,
    we: we, us: we, our: we, ours: we, ourselves: we,
    they: they, them: they, their: they, theirs: they, themselves: they
  }
  # What stands in the gap that a question word leaves. An empty value leaves nothing.
  gap_fillers:
    who: someone
    whom: someone
    whose: "someone's"
    what: something
    which: something
    where: somewhere
    when: ""
    why: ""
    how: ""
  # The same for "how" with an adverb. Others, such as "how often", leave nothing.
  degree_fillers:
    long: for some time
    far: some distance
    fast: at some speed
    much: some amount
    many: some

classes:
  # Pronouns for the speaker and the hearer.
  participant_pronoun: [i, you, we]
  # Pronouns that stand for people.
  person_pronoun: [
    i, me, you, he, him, she, her, we, us, they, them, who, whom, someone, somebody, anyone,
    anybody, everyone, everybody, nobody, myself, yourself, himself, herself, ourselves, themselves
  ]
  # Reflexive pronouns.
  reflexive: [myself, yourself, himself, herself, itself, ourselves, yourselves, themselves]
  # Possessives that stand without a noun.
  independent_possessive: [mine, yours, his, hers, ours, theirs]
  # Words that open a wh-question.
  question_word: [who, whom, whose, what, which, where, when, why, how]
  # Question words that ask for a place, time, reason or manner.
  adverbial_question_word: [where, when, why, how]
  # Words that open a relative clause.
  relative_pronoun: [who, whom, whose, which, that, where, when]
  # Determiners and pronouns that are plural by themselves.
  plural_word: [these, those, both, many, few, several, others, all, most, some]
  # Determiners that make a noun phrase definite.
  definite_determiner: [the, this, that, these, those]
  # Determiners that make a noun phrase indefinite.
  indefinite_determiner: [a, an, some, any, another]
  # Pronouns for some person or thing, or any.
  indefinite_pronoun: [someone, somebody, something, anyone, anybody, anything]
  # Words that make a noun phrase range over individuals rather than name one.
  quantifier: [
    every, each, any, no, neither, everyone, everybody, anyone, anybody, nobody, none, whoever,
    nothing, everything, anything, whatever, whichever
  ]
  # Quantifiers over every one.
  universal_word: [all, every, each, everyone, everybody, everything]
  # Determiners and modifiers of amount, after which a noun takes no article.
  amount_word: [many, much, few, several, little, enough, various, numerous, more, most]
