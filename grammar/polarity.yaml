format: 1
tables:
  # A negative polarity item, and what replaces it once nothing licenses it.
  unlicensed:
    any: some
    anyone: someone
    anybody: somebody
    anything: something
    anywhere: somewhere
    ever: ""
    anymore: ""
    whatsoever: ""
    at all: ""
    any longer: ""
  # A positive polarity item, and what replaces it under a new negation.
  denied_subjects: {
    someone: no one, anyone: no one, somebody: nobody, anybody: nobody, something: nothing,
    anything: nothing, a: "no", an: "no", any: "no"
  }
  under_negation:
    some: any
    someone: anyone
    somebody: anybody
    something: anything
    somewhere: anywhere
    already: ""
    too: either

classes:
  # The forms of "not".
  negator: [not, "n't", nt]
  # Adverbs that deny their clause, or nearly.
  negative_adverb: [never, hardly, scarcely, barely, rarely, seldom]
  # Determiners, pronouns and conjunctions that deny their clause.
  negative_word: [no, nobody, none, nothing, neither, nor, nowhere, never]
  # Words after which a negative polarity item needs no change.
  licenser: [
    not, "n't", cannot, never, no, nobody, none, nothing, neither, nor, hardly, scarcely, barely,
    rarely, seldom, without, if, whether, unless, than, before, few, only, every, all, deny, refuse,
    doubt, fail, prevent, avoid, lack, unable, impossible, unlikely, too,
    most, can, could, may, would, will, almost
  ]
  # Adverbs that take away the speaker's commitment.
  modal_adverb: [
    maybe, perhaps, possibly, probably, likely, presumably, supposedly, allegedly, reportedly,
    apparently, hopefully, conceivably, potentially
  ]
  # Words that open a condition.
  conditional_marker: [if, unless, whether, provided, providing, assuming, supposing, whenever]
  supposing_word: [provided, providing, assuming, supposing, suppose, assume]
  # Additive particles that need a negation.
  negative_particle: [either]
  # "It is the case that" says no more than its clause.
  truth_noun:
    frame: that
    pos: NOUN
    signature: +/-
    words: [case]
