# What each named test and step means, as `presup lexicon list` and the guide show it.

tests:
  verb: the word heads a clause
  finite: it heads a clause with a tense or a modal
  infinitive: it has "to", or is coordinated with a verb that has
  gerund: it heads a clause in "-ing" without tense
  past: 'the clause is about an earlier time: "left", "has left", "must have left"'
  past_tense: the clause is in the past tense
  perfect: the clause is in the perfect
  progressive: the verb is progressive
  passive: the verb is passive
  stative_passive: 'the passive names a state: "the door is closed"'
  modal: the clause has a modal
  future: its modal is in the class future_modal
  unreal: its modal is in unreal_modal
  likely: its modal is in epistemic_modal
  pending: what the clause tells of is yet to come
  habitual: 'the clause says what happens again and again: "when I get home, I cook"'
  prospective: the clause is only wanted, planned, ordered or predicted
  generic: the clause says what anyone does
  state: the verb is "be", stative, progressive or passive
  negated: '"not" or a negative adverb denies the verb''s clause'
  inverted: an auxiliary or "be" comes before the subject
  imperative: the verb heads a command
  main: the verb heads a clause that stands by itself
  condition: the adverbial clause is a supposition
  set_off: a comma, dash or bracket parts the phrase from what comes before
  asserted: the adverbial clause closes a plain statement, or follows a comma, and so is news
  phrasal: 'the preposition after the verb makes another verb of it: "fall for"'
  figurative: 'a phrase shows that the verb is not meant literally: "drown in debt"'
  clause_initial: the word comes before its verb's subject
  clause_final: the word ends its clause, or only a prepositional phrase follows
  in_finite_clause: the nearest verb over the word is finite
  intransitive_governor: that verb has no object and is not passive
  hyphenated_repetition: the lemma starts with "re-"
  question: the verb heads a direct question, with or without a question mark
  in_question: the sentence is a question
  wh_clause: the verb's clause has a question word
  embedded_question: the clause is a question under a word such as "know" or "ask"
  asks_thing: its question word is "what"
  asks_identity: 'the question word is all that "be" says of its subject: "Who is she?"'
  asks_which: 'it asks which thing fits a description: "Who was mayor in 1990?"'
  asks_in_place: 'the sentence asks with a question word, yet lacks a question''s form: "It closed when?"'
  in_asked_why: the word is in the clause that "why" asks about, or in one joined to it
  asks_advice: 'it asks how or where anyone does a thing: "How do I boil rice?"'
  needs_manner: 'the verb would be incomplete without "how": "How did you feel?"'
  rhetorical: 'the question seeks no answer: "Why would I lie?"'
  offers_alternatives: the question offers a choice with "or"
  nominal: the word is a noun, name, pronoun or number
  common_noun: it heads a phrase with a common noun
  name: it heads a proper name
  known_person: the name is known to be a person's
  impersonal_name: the name is of no known sort, but is not a person's
  holds_any: its phrase or clause has a word such as "any" or "ever"
  pronoun: it is a personal pronoun
  plural: the noun itself is plural
  mass: the singular noun goes without "a"
  time: the phrase names a time
  indefinite: 'the phrase introduces something new: "a dog", "dogs"'
  specific: the phrase picks out something that the hearer can identify
  quantified: 'the phrase ranges over individuals: "no guest"'
  count: the number is an exact count above one, and no year or measure
  predicate: 'the noun is a predicate: "She is a doctor"'
  descriptive: in "it is X that...", the noun describes "it", and is no cleft's focus
  attributive: 'the definite only describes: "she thought it was the cry of a fox"'
  kind: 'the definite names a kind: "the otter is a playful animal"'
  event: the noun names something that happens or is done
  nominalisation: it is in the table nominalisations
  occurred: the sentence shows that the noun's event is over
  bygone: in a past clause, the noun names what perished, a passing state, or a thing of a dated story
  unrealised: 'that event is only wanted, awaited or alleged: "demand his resignation"'
  comparative: 'the word is a comparative or has one: "taller", "more able", "as tall"'
  standard: what follows "than" is a thing of which the compared noun could be true
  same_noun: 'what follows "than" repeats the compared noun: "a safer road than the road to Leeds"'
  like_subject: 'what follows "than" is compared with the subject: "Ann ran faster than Bo"'
  excepts_from_any: a word such as "except" sets a phrase apart from one like "anyone", or one like "everyone"
  excepts_from_all: a word such as "except" sets a phrase apart from one like "anyone", or one like "everyone"
  passed_over: what follows "instead of" is known not to have come about
  manner: the adverb, after its verb, says how
  manner_taking: 'the verb would be incomplete without such an adverb: "She behaved rudely"'
  takes_clause: 'some class lists the word with the frame that: "say", "sure", "idea"'
  stated: the clause is plainly stated, with no operator over it
  long_statement: the clause is plainly stated, in a sentence of several clauses or over 12 words
  after_contrast: a word such as "but" or "although" comes earlier in the sentence
  amount: 'the phrase gives a number, a measure or a time: "two", "a few steps"'
  animate: the phrase may be of someone who acts
  unasserted: the clause is denied, asked, supposed or only said to be possible
  comment: the "which" of this relative clause may stand for a whole clause
  disagreeing: this relative clause has the wrong number for its noun
  apposition: the phrase describes the same thing as its head, and is no item in a list
  parallel_with_other_subject: an earlier clause has the same verb and object, and another subject
  parallel_with_other_object: an earlier clause has the same verb and subject, and another object
  familiar_subject: the verb's subject is a pronoun, or has just been mentioned
  same_topic: the verb's subject is too familiar to be what "too" or "also" adds
  scalar_quantifier: the word is used as a scalar quantifier
  scalar_adverb: the word is used as a scalar adverb
  scalar_connective: the word is used as a scalar connective
  scalar_modal: the word is used as a scalar modal
  scalar_numeral: the word is used as a scalar numeral
  scalar_adjective: the word is used as a scalar adjective
  scalar_verb: the word is used as a scalar verb
  after_statement: the sentence before is a statement
  has_context: a clause comes before this one, in this sentence or the two before

sources:
  clause: the one that X heads, in declarative order, with its understood subject and its gap filled
  premise: what the question X takes for granted. It abstains for one that has no premise
  clause_around: the one that X is in
  event: 'what the noun X says, with a verb and no subject: "refused to pay" for "refusal to pay"'
  deed: 'what the noun X says of the thing after its "of": "the mill was sold"'
  previous_statement: the main clause of the sentence before
  phrase: the noun phrase that X heads
  noun: X with its restrictive modifiers, without what makes it definite
  name: the proper name that X heads
  word: X alone
  complement: X and all that depends on it, as written
  owner: 'the possessor X as a subject: "she" for "her"'
  wh_phrase: the question phrase of the verb X
  asking_word: the question word of the sentence that X is in, where it has not moved
  bare_phrase: the noun phrase that X heads, as far as its noun
  instance: '"Bo is an expert", where X is the "other" of "Bo and other experts"'
  suggested: 'what the scalar term X suggests: a stronger term denied, or a weaker one affirmed'
  alternatives: the word at which the question X offers a choice
  subject_of: the subject of the verb X, its own or understood
  agent_of: its subject, or its "by" phrase in a passive
  object_of: its object, or its subject in a passive
  governor: the verb of the clause that X is in
  governing_subject: the subject of that verb

edits of a clause:
  negate: reverses the polarity
  affirm: takes the negation off
  affirm_over: takes it off if it comes before X
  polarity_for: keeps it if X is "either", and otherwise does as affirm_over
  actual: lifts off a modal or adverb that says only how likely the clause is, and the "had" of an unreal condition
  finite: gives a clause without tense the time of the one above it
  timed: gives it the time of the finite clause that X heads or is in
  up_to: does as prior, but says that it holds now if the change X is yet to come, or that it held if X was only envisaged
  past: puts it in the simple past
  present: says of the present what an unreal past tense supposes
  lapsed: denies it of the present, and adds "now"
  prior: moves it to an earlier time, and adds "before" or "previously"
  ongoing: makes it progressive, unless its verb names a state
  simple: takes the progressive off
  controlled: gives a clause whose subject is not known that of the clause above it
  subject: makes the phrase of X its subject
  equated: puts the two sides of a question's "be" in the order of a statement
  by_hearer: makes "you" its subject
  owned_by: makes the possessor X its subject
  dated: puts it in the past if the noun X is bygone
  first_part: leaves out the "but also" that answers the "only" X
  exactly_one: makes its subject "exactly one person" or "exactly one thing"
  alternative: puts "someone other than X" or "something other than X" for X
  instead: puts what follows X ("besides", "except", "instead", "not") for the phrase that it is set against
  compared: makes X, which follows "than", its subject, in the tense of any "did" after X
  unmeasured: leaves out the "more" or "as much" X, or puts "something" where that is the object
  open_question: 'abstains where "any" may mean "every": in a clause that is not asked, denied or supposed'
  one_before: puts "a" for the determiner X, as for "another"
  drop: leaves out X and all that depends on it
  stop_at: leaves out X and the adjuncts after it
  alone: leaves out coordinated verb phrases
  core: leaves out adverbial clauses, and what comes before the subject
  arguments: keeps only the verb's arguments and the preposition right after it
  unprefixed: takes "re-" off the verb
  repeated: 'keeps what a verb with "re-" repeats: the subject''s act, or the object''s fate'
  particular: abstains where an indefinite would make it a claim about any such thing, or puts "the" for "a"
  action: the verb phrase as it stands after "to"

edits of a phrase:
  indefinite: adds "a", unless the noun is plural, mass or counted
  plural: makes the noun plural
  matching: gives it the number of X
  uncounted: leaves out the numeral
  head_only: keeps only the noun and its compounds
  drop: leaves out X and all that depends on it
  stop_at: leaves out the phrase of X and all after it
  followed_by: adds the phrase of X at the end
  countable: abstains unless it is a singular count noun
  restricted: abstains unless it has kept its relative clause
