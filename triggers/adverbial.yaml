format: 1
family: adverbial
kind: structural
rules:
  - id: adverbial.past  # A clause of time in the past.
    # A clause in the past tense is a fact, unless it is the past of a plan: "would go when..."
    match:
      as: event
      dep: [advcl, pcomp]
      is: [finite, past]
      is_not: [modal, question]
      children:
        - {as: marker, dep: [mark, advmod], side: before, class: temporal_marker,
           outside: clause_idiom, unless: [{dep: advmod, word: [before, once, after, since]}]}
      parent: {is_not: prospective}
      unless:
        # After a comma, a closing "while" draws a contrast.
        - {is: [asserted, set_off], children: [{word: [while, whilst]}]}
        # "It wasn't long before" tells what happened next.
        - {children: [{word: before, previous: {word: long, previous: {word: [not, "n't"]}}}]}
        # "After you have signed it, what do you do?" is a step of a routine.
        - {is: perfect, is_not: past_tense, children: [{word: [after, once, when, until, before]}],
           parent: {is_not: past}}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    examples:
      - {text: "Ann left when the bell rang.", gives: "The bell rang."}
      - {text: "Ann waited until we had eaten.", gives: "We had eaten."}
      - {text: "Ann will leave when the bell rings.", gives: []}
      - {text: "After you have signed it, what do you do?", gives: []}
      - {text: "Ice melts when it is heated.", gives: []}
      - {text: "Ann said she would call when she arrived.", gives: []}

  - id: adverbial.present  # A clause of time in the present.
    match:
      as: event
      dep: [advcl, pcomp]
      is: finite
      is_not: [past, modal, question, generic]
      children:
        - {as: marker, dep: mark, word: [after, before, while], outside: clause_idiom}
      parent: {is: finite, is_not: [prospective, generic, imperative, past]}
      unless:
        - {is: [asserted, set_off], children: [{word: while}]}
        # In a question or a condition, what comes after or before is only supposed.
        - children: [{dep: mark, word: before}, {dep: nsubj, word: [i, we]}]
        - children: [{dep: mark, word: [after, before]}]
          parent: {is: question}
        - children: [{dep: mark, word: [after, before]}]
          parent: {children: [{dep: mark, word: if}]}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    strength: 0.7
    examples:
      - {text: "Ann reads while we are eating.", gives: "We are eating."}
      - {text: "After I mail the form, how long does it take?", gives: []}
      - {text: "Call me before Bo leaves.", gives: []}

  - id: adverbial.habit  # A clause of time for what someone does again and again.
    match:
      as: event
      dep: advcl
      side: before
      is: finite
      is_not: [past, modal, question, state]
      children:
        - {as: marker, word: [when, whenever]}
        - {dep: nsubj, word: [i, he, she]}
      parent: {is: finite, is_not: [past, modal, progressive, in_question]}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    strength: 0.7
    examples:
      - {text: "When I visit the shop, the owner greets me.", gives: "I visit the shop.", embeds: false}
      - {text: "When I visit the shop, I will ask.", gives: []}

  - id: adverbial.every_time  # The clause after "every time".
    match:
      as: noun
      word: time
      dep: npadvmod
      children:
        - {as: determiner, word: [every, each]}
        - {as: event, dep: relcl, is: finite, is_not: [modal, generic, progressive], children: [{dep: nsubj, is: specific}]}
      is_not: prospective
    trigger: [determiner, noun]
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    strength: 0.8
    examples:
      - {text: "Every time I call them, they hang up.", gives: "I call them.", embeds: false}
      - {text: "Every time you call them, they hang up.", gives: []}

  - id: adverbial.date  # What a clause after a date says happened then.
    match:
      as: event
      dep: relcl
      is: [finite, past_tense, set_off]
      is_not: modal
      children: [{as: marker, word: when, side: before}]
      parent: {is: [time, past], is_not: prospective}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    strength: 0.8
    examples:
      - {text: "Ann left in 1990, when profits collapsed.", gives: "Profits collapsed.", embeds: false}
      - {text: "Ann will leave in May, when the lease ends.", gives: []}

  - id: adverbial.cause  # What is named as a cause, or as no hindrance.
    match:
      as: marker
      word: [because, due, owing, despite]
      dep: prep
      is: past
      is_not: prospective
      children: [{as: cause, dep: pobj, pos: NOUN, is: [indefinite, common_noun], is_not: [quantified, holds_any]}]
      # At the end of a plain statement, the cause is the news.
      unless: [{word: [because, due, owing], side: after, parent: {is_not: [negated, wh_clause]}}]
    presupposes: "there [be] {thing}"
    slots: {thing: [noun cause, indefinite]}
    edits: past
    kind: existential
    strength: 0.75
    examples:
      - {text: "Ann walked despite heavy rain.", gives: "There was heavy rain."}
      - {text: "Ann stayed because of a storm.", gives: []}

  - id: adverbial.reason  # A clause of reason or concession that is not the point of its sentence.
    match:
      as: event
      dep: advcl
      is: finite
      is_not: question
      children:
        - {as: marker, dep: mark, class: reason_marker, outside: clause_idiom}
      unless:
        - {children: [{word: since}], is: past, parent: {is_not: prospective}}
        - {children: [{word: otherwise}]}
        - {children: [{word: because, previous: {word: not}}]}
        # "You left because you were ill, correct?" puts the reason to the hearer.
        - {side: after, children: [{word: because}],
           parent: {is: in_question, is_not: [inverted, wh_clause], dep: ROOT}}
        - {is: asserted, children: [{word: [because, whereas]}]}
        - {children: [{word: though, previous: {word: as}}]}
        - {parent: {is: negated, children: [{word: but, next: {word: because}}]}}
        - {parent: {is: negated}, children: [{word: but}]}
        # A reason that is only one of several, or is all that is asked, is not taken for granted.
        - {children: [{word: because}], parent: {children: [{word: could, dep: aux}]}}
        - {children: [{word: because}], parent: {lemma: be, without: [{dep: [acomp, attr, prep]}]}}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    projection: soft
    strength: 0.75
    examples:
      - {text: "Did Ann leave because Bo was rude?", gives: "Bo was rude."}
      - {text: "Ann left because Bo was rude.", gives: []}
      - {text: "Did Ann leave not because Bo was rude but to rest?", gives: []}
      - {text: "You left because Bo was rude, correct?", gives: []}
      - {text: "Ann stayed although she is ill.", gives: "Ann is ill."}
      - {text: "Since the bank raised the fee, can I leave?", gives: "The bank raised the fee."}
      - {text: "Ann left so that Bo could sleep.", gives: []}

  - id: adverbial.gerund  # A gerund of time in the past.
    match:
      as: marker
      word: [before, while, despite]
      dep: prep
      children:
        - {as: event, dep: pcomp, is: gerund}
      parent: {is_not: [prospective, generic]}
    whole_clause: event
    presupposes: "{content}"
    slots: {content: [clause event, finite]}
    examples:
      - {text: "He paid before leaving.", gives: "He left."}
      - {text: "Wash your hands before eating.", gives: []}

  - id: adverbial.earlier_gerund  # A gerund for an event before the main one.
    match:
      as: marker
      word: [after, since, upon, "on"]
      dep: prep
      unless:
        - {word: "on", is_not: clause_initial}
        # In "after reading it, it seems sound" and "it was found after testing", the doer is unnamed.
        - parent: {children: [{word: [it, there], dep: [nsubj, expl]}], class: linking_verb}
        - children: [{dep: pcomp, is_not: passive}]
          parent: {children: [{dep: nsubjpass, pos: NOUN, unless: [{sort: [person_noun, organisation_noun, animal_noun]}]}]}
      children:
        - {as: event, dep: pcomp, is: gerund}
      parent: {is_not: [prospective, generic]}
    whole_clause: event
    presupposes: "{content}"
    slots: {content: [clause event, past]}
    examples:
      - {text: "We chose it after testing a few brands.", gives: "We tested a few brands."}
      - {text: "He is in hospital after being bitten.", gives: "He was bitten."}
      - {text: "Rest after eating.", gives: []}
      - {text: "The leak was found after testing the pipes.", gives: []}

  - id: adverbial.future_gerund  # A gerund of time under a future.
    match:
      as: marker
      word: [after, before]
      dep: prep
      children:
        - {as: event, dep: pcomp, is: gerund}
      parent: {is: future}
    whole_clause: event
    presupposes: "{content}"
    slots: {content: [clause event, finite]}
    strength: 0.7
    examples:
      - {text: "Ann will rest before driving home.", gives: "Ann will drive home."}
      - {text: "Ann should rest before driving home.", gives: []}

  - id: adverbial.participle  # A participle for what went on meanwhile.
    match:
      as: event
      dep: advcl
      is: gerund
      children:
        - {as: marker, dep: [mark, advmod], side: before, word: [while, whilst, when]}
      parent: {is: past, is_not: prospective}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: [clause event, finite, ongoing]}
    examples:
      - {text: "Ann dozed while driving home.", gives: "Ann was driving home."}
      - {text: "Never doze while driving.", gives: []}

  - id: adverbial.habitual_participle  # A participle of time for a habit.
    match:
      as: event
      dep: advcl
      is: gerund
      children:
        - {as: marker, dep: [mark, advmod], side: before, word: [while, whilst, when]}
      parent: {is: finite, is_not: [past, prospective, generic],
               children: [{dep: nsubj, sort: person_noun, is: specific}]}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: [clause event, finite]}
    strength: 0.7
    examples:
      - {text: "Ann sings when driving home.", gives: "Ann drives home.", embeds: false}
      - {text: "You sing when driving home.", gives: []}

  - id: adverbial.perfect_participle  # A participle with "having".
    match:
      as: event
      dep: advcl
      is: gerund
      children:
        - {as: marker, dep: aux, word: having}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: [clause event, finite]}
    examples:
      - {text: "Having paid the bill, Ann left.", gives: "Ann paid the bill."}
      - {text: "Ann left to pay the bill.", gives: []}

  - id: adverbial.noun  # The clause after a noun such as "reason" or "time".
    match:
      as: noun
      word: [reason, time, day, night, morning, afternoon, evening, moment, week, month, year, date,
             occasion]
      children:
        - {as: determiner, word: the}
        - {as: event, dep: relcl, is: [finite, past_tense], is_not: [modal, set_off],
           children: [{dep: [nsubj, nsubjpass], unless: [{class: relative_pronoun}]}],
           unless: [{class: duration_verb, without: [{dep: dobj}]},
                    {class: incomplete_verb, without: [{dep: [dobj, ccomp, attr, acomp], side: after}]}]}
    trigger: [determiner, noun]
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    overrides: question.reason
    examples:
      - {text: "Ann forgot the reason you resigned.", gives: "You resigned."}
      - {text: "It rained on the day we met.", gives: "We met."}
      - {text: "Ann forgot the reason you gave.", gives: []}

  - id: adverbial.circumstance  # A clause that describes a time or a circumstance.
    match:
      as: noun
      word: [circumstances, time, point, stage, period]
      parent: {word: [in, at, by, during], is_not: [prospective, modal]}
      children:
        - {as: event, dep: relcl, is: [finite, past_tense], is_not: modal,
           children: [{as: marker, word: [where, when], side: before}]}
      without: [{word: [any, no, every, some]}]
    trigger: [noun, marker]
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    overrides: adverbial.noun
    strength: 0.8
    examples:
      - {text: "Did you sign it at a time when the firm was insolvent?", gives: "The firm was insolvent."}
      - {text: "Why did you stay in circumstances where you had real doubts?", gives: "You had real doubts."}
      - {text: "Did you sign it at any time when the firm was insolvent?", gives: []}

  - id: adverbial.as_soon_as  # A clause after "as soon as".
    match:
      as: event
      dep: advcl
      is: [finite, past]
      is_not: [modal, prospective]
      children: [{as: marker, word: as, dep: mark, previous: {as: soon, word: soon}}]
      parent: {is: past, is_not: prospective}
    trigger: [soon, marker]
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    examples:
      - {text: "Did Ann leave as soon as the bell rang?", gives: "The bell rang."}
      - {text: "Ann will leave as soon as the bell rings.", gives: []}

  - id: adverbial.prior_to  # A gerund after "prior to".
    match:
      as: marker
      word: [prior, spite]
      next: {as: preposition, word: [to, of], children: [{as: event, dep: pcomp, is: gerund}]}
      is: past
      is_not: prospective
    trigger: [marker, preposition]
    whole_clause: event
    presupposes: "{content}"
    slots: {content: [clause event, controlled, finite]}
    examples:
      - {text: "Did you teach prior to joining the bank?", gives: "You joined the bank."}
      - {text: "Wash prior to eating the fruit.", gives: []}

  - id: adverbial.now_that  # A clause after "now that".
    match:
      as: event
      dep: [advcl, ccomp, dep]
      is: finite
      children:
        - as: that
          word: that
          previous:
            as: now
            word: now
            # In "I know now that he left", the clause belongs to "know".
            unless:
              - {previous: {word: [by, right, until, for, me, us, you]}}
              - {previous: {is: takes_clause}}
              - {previous: {class: extraposing_noun}}
              - {previous: {lemma: [be, seem, appear]}}
    trigger: [now, that]
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    strength: 0.9
    examples:
      - {text: "Now that Ann has retired, will she travel?", gives: "Ann has retired."}
      - {text: "Bo is calmer now that Ann has apologised.", gives: "Ann has apologised."}
      - {text: "I believe now that Ann has retired.", gives: []}

  - id: adverbial.given_that  # A premise after "given" or "considering".
    match:
      as: marker
      word: [given, considering, seeing]
      dep: [prep, advcl]
      children:
        - {as: event, dep: [pcomp, ccomp, advcl], side: after, is: finite, is_not: [wh_clause, question],
           without: [{dep: mark, unless: [{word: [that, as]}]}]}
      without: [{dep: [nsubj, nsubjpass, aux, auxpass, mark, dobj, pobj]}]
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    overrides: factive.verb
    strength: 0.9
    examples:
      - {text: "Given that the shop is shut, where can I go?", gives: "The shop is shut."}
      - {text: "Considering that Bo lied, should we trust him?", gives: "Bo lied."}
      - {text: "We are considering whether Bo lied.", gives: []}

  - id: adverbial.as  # A clause of reason or time after "as".
    # Of a cause or of a time. Most others only comment: "as I put it earlier".
    match:
      as: event
      dep: advcl
      is: finite
      is_not: [modal, generic, inverted, takes_clause]
      children:
        - {as: marker, word: as, dep: mark, outside: clause_idiom,
           unless: [{previous: {pos: [ADV, ADJ]}}, {next: {word: [if, though, at, of, i]}}]}
        - {dep: [nsubj, nsubjpass]}
      without: [{dep: acomp, is: takes_clause}]
      unless:
        - {side: after, is_not: set_off}
        - {lemma: [do, put, call, touch, refer, describe, discuss]}
        - unless:
            - {lemma: be, children: [{dep: [acomp, attr]}]}
            - {side: before, parent: {is: question}, is_not: perfect}
            - {side: before, is: past_tense, parent: {is: past_tense}}
    trigger: marker
    whole_clause: event
    presupposes: "{content}"
    slots: {content: clause event}
    strength: 0.75
    examples:
      - {text: "As the shop is empty, can I go?", gives: "The shop is empty."}
      - {text: "As Ann opened the door, did you see Bo?", gives: "Ann opened the door."}
      - {text: "As the ship neared the harbor, the wind dropped.", gives: "The ship neared the harbor.", embeds: false}
      - {text: "As Ann said to Bo, we lost.", gives: []}

classes:
  # Words that open a clause of time.
  temporal_marker: [when, after, before, since, until, till, while, whilst, once]
  # Words that open a clause of reason or concession that is taken for granted.
  reason_marker: [because, since, although, though, whereas]
