format: 1
# How a dependency tree becomes a tree of Penn Treebank phrases.
tables:
  # The phrase that a word heads. Its relation decides if listed, else its part of speech.
  phrase_of_relation:
    prep: PP
    agent: PP
    prt: PRT
    intj: INTJ
    acomp: ADJP
    amod: ADJP
    nummod: QP
    nsubj: NP
    nsubjpass: NP
    expl: NP
    dobj: NP
    pobj: NP
    poss: NP
  phrase_of_part_of_speech:
    NOUN: NP
    PROPN: NP
    PRON: NP
    NUM: NP
    DET: NP
    SYM: NP
    ADJ: ADJP
    ADV: ADVP
    SCONJ: ADVP
    ADP: PP
    INTJ: INTJ
  # What a phrase is called when it opens a question or a relative clause.
  wh_phrase_label:
    NP: WHNP
    PP: WHPP
    ADJP: WHADJP
    ADVP: WHADVP
  phrase_label:
    clause: S
    subordinate clause: SBAR
    wh-question: SBARQ
    inverted question: SQ
    inverted statement: SINV
    verb phrase: VP
    noun phrase: NP
    fragment: FRAG
    unknown: X

classes:
  # A lone word with one of these relations gets no phrase of its own.
  bare_relation: [
    det, predet, aux, auxpass, neg, mark, cc, preconj, punct, case, compound, nmod, amod, nummod,
    quantmod, poss
  ]
  # After a noun, these stand outside its smallest phrase: (NP (NP the key) (PP to the shed)).
  postmodifying_relation: [prep, relcl, acl, appos, ccomp, advcl]
  # A finite clause with one of these relations is subordinate even if no word opens it.
  subordinating_relation: [ccomp, relcl, cleft, acl, csubj, csubjpass, pcomp]
