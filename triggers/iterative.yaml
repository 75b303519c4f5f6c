format: 1
family: iterative
kind: lexical
rules:
  - id: iterative.again  # What happens again happened before.
    match:
      as: particle
      word: again
      outside: iterative_idiom
      is_not: [clause_initial, set_off]
      parent:
        as: verb
        is: verb
        is_not: [asks_identity, habitual]
        # A speaker who points something out "again" is only repeating the remark.
        unless:
          - {lemma: be, children: [{dep: expl}], is_not: past}
          - {lemma: be, children: [{dep: attr}, {word: [it, this, that, these, those]}]}
          - {lemma: be, children: [{word: [from, about]}, {word: [it, this, that]}]}
          - {lemma: be, children: [{dep: attr, is: specific}, {dep: nsubj, is_not: animate}]}
          - {lemma: [thank, refer, recall, resume], is_not: past}
          - {lemma: be, children: [{dep: csubj}]}
          - {lemma: see, is_not: [past, future, in_question], children: [{word: [can, here]}]}
          - {tag: VBG, dep: [acl, advcl, ROOT], without: [{dep: aux}]}
          # Here only the state comes again, and not the act.
          - {lemma: [be, put, have, get], children: [{word: [back, together]}]}
          - {lemma: [open, close, shut], children: [{dep: dobj, lemma: [eye, mouth, they]}]}
      unless:
        - {side: after, next: {pos: DET}, parent: {children: [{dep: [dobj, attr], side: after}]},
           previous: {pos: [VERB, AUX]}}
        - {previous: {word: [it, this, that], dep: nsubj}}
        - {previous: {dep: cc}, next: {word: ","}}
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, stop_at particle, affirm_over particle, simple, prior]}
    overrides: [change_of_state.subject]
    examples:
      - {text: "The cellar flooded again.", gives: "The cellar flooded before."}
      - {text: "Ann called him again on Friday.", gives: "Ann called him before."}
      - {text: "Ann wants to visit Rome again.", gives: "Ann visited Rome before."}
      - {text: "Again, Ann called him.", gives: []}
      - {text: "What was your name again?", gives: []}
      - {text: "These are again the photos of the yard.", gives: []}
      - {text: "You can see the marker here again.", gives: []}
      - {text: "Ann put the vase together again.", gives: []}
      - {text: "It again says the same.", gives: []}

  - id: iterative.again_state  # What becomes so again was so before.
    match:
      as: particle
      word: again
      is_not: [clause_initial, set_off]
      parent: {as: verb, lemma: [become, get, grow], children: [{as: state, dep: [acomp, attr], is_not: comparative}]}
    presupposes: "{subject} [be] {predicate}"
    slots: {subject: subject_of verb, predicate: phrase state}
    edits: prior
    overrides: [iterative.again, aspectual.becoming]
    examples:
      - {text: "The hats became popular again.", gives: "The hats were popular before."}
      - {text: "Ann got the prize again.", gives: []}

  - id: iterative.once_again  # What has happened once again happened before.
    match:
      as: particle
      word: again
      previous: {as: once, word: [once, yet]}
      is: clause_initial
      parent: {as: verb, is: [finite, past], is_not: [state, takes_clause], without: [{word: [i, we], dep: nsubj}]}
    trigger: [once, particle]
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, simple, prior]}
    strength: 0.75
    examples:
      - {text: "Once again, the cellar flooded.", gives: "The cellar flooded before.", embeds: false}
      - {text: "Once again, I never met him.", gives: []}

  - id: iterative.still  # What is still so was so before.
    match:
      as: particle
      word: still
      dep: advmod
      outside: iterative_idiom
      is_not: [clause_initial, set_off]
      parent:
        as: verb
        is: finite
        unless:
          # With a modal or a single past event, "still" means "nevertheless".
          - {is: modal, is_not: likely, unless: [{is: [question, state], is_not: passive}]}
          - {is: likely, is_not: state, children: [{dep: dobj}]}
          - {lemma: [need, have], children: [{dep: xcomp}]}
          - {is: past, is_not: [state, negated]}
          - {is: perfect, is_not: [negated, likely]}
          - {word: [going, gon], children: [{dep: xcomp}]}
          - {is: passive, children: [{dep: xcomp}]}
          - {lemma: think, is: negated, children: [{word: i}]}
          # So it does after "but", with what is not apt to change.
          - {is: after_contrast, lemma: [want, have, need], is_not: negated}
          - {is: [after_contrast, past_tense], class: stative_verb, unless: [{lemma: be}]}
          - {children: [{dep: advcl, side: before, children: [{word: [while, whilst, unless, even]}]}]}
          - {dep: conj, without: [{dep: [nsubj, nsubjpass, aux]}]}
          # "This is still page two" is of where the speaker has got to.
          - {lemma: be, children: [{word: this, dep: nsubj}], without: [{dep: acomp}]}
          - is: after_contrast
            lemma: be
            children: [{dep: [attr, acomp], unless: [{class: passing_state}]}]
          # "Was and still is" has said it.
          - {lemma: be, dep: conj, parent: {lemma: be}, without: [{dep: nsubj}]}
          # "Remain" and "keep" give the same by themselves.
          - {lemma: [remain, keep, continue], children: [{dep: [acomp, attr, xcomp]}]}
      unless:
        - {side: after, parent: {unless: [{lemma: be}]}}
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, drop particle, affirm_over particle, prior]}
    examples:
      - {text: "Ann still works here.", gives: "Ann worked here before."}
      - {text: "The door is still open.", gives: "The door was open before."}
      - {text: "Ann still hasn't paid.", gives: "Ann had not paid before."}
      - {text: "Ann ordered still water.", gives: []}
      - {text: "Ann was ill, but she still won.", gives: []}
      - {text: "The inn was crowded, but it was still fun.", gives: []}
      - {text: "Ann is old, but she is still alive.", gives: "Ann was alive before.", embeds: false}
      - {text: "You are still going to hear them.", gives: []}
      - {text: "Should Ann still be driving?", gives: "Ann was driving before."}
      - {text: "While the pills help, the cure still takes time.", gives: []}

  - id: iterative.anymore  # What is so no longer was so before.
    match:
      as: particle
      word: [anymore, longer, more]
      dep: [advmod, npadvmod]
      parent:
        as: verb
        is: verb
        is_not: habitual
        without: [{word: [nobody, nothing, none]}]
        children: [{dep: [attr, dobj], optional: true, children: [{as: denial, word: "no", dep: det}]}]
        unless:
          - {lemma: [think, suppose], children: [{dep: ccomp}]}
          - {dep: relcl, parent: {is: indefinite}}
          - {is: generic, children: [{word: never}]}
      unless:
        - {word: longer, without: [{word: [no, any]}]}
        - {word: more, without: [{word: any}]}
        - {children: [{word: than}]}
        - {next: {word: than}}
    trigger: words
    presupposes: "{earlier}"
    slots:
      words: phrase particle
      earlier: [clause verb, alone, drop particle, drop denial, affirm, prior]
    examples:
      - {text: "Ann no longer owns a car.", gives: "Ann owned a car before."}
      - {text: "Ann doesn't sing anymore.", gives: "Ann sang before."}
      - {text: "Ann stayed longer.", gives: []}
      - {text: "There are no limits anymore.", gives: "There were limits before.", embeds: false}

  - id: iterative.no_more  # There was some of what there is no more of.
    match:
      as: more
      word: more
      previous: {as: denial, word: ["no", any]}
      unless:
        - {next: {word: than}}
        - {previous: {word: any}, unless: [{parent: {dep: attr, parent: {is: negated}}}]}
      parent:
        pos: NOUN
        dep: [attr, dobj]
        without: [{word: than}]
        unless: [{is_not: [plural, mass]}]
        parent: {as: verb, without: [{word: than}]}
    trigger: [denial, more]
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, drop denial, drop more, affirm, prior]}
    strength: 0.8
    examples:
      - {text: "There is no more milk.", gives: "There was milk before.", embeds: false}
      - {text: "Ann wrote no more letters.", gives: "Ann wrote letters before.", embeds: false}
      - {text: "Ann has no more money than Bo.", gives: []}
      - {text: "There isn't any more milk.", gives: "There was milk before.", embeds: false}

  - id: iterative.yet  # What has not happened yet is expected.
    match:
      as: particle
      word: yet
      dep: advmod
      outside: iterative_idiom
      is_not: clause_initial
      parent:
        as: verb
        is: finite
        is_not: [modal, past_tense]
        unless:
          - {is_not: [negated, question]}
          - {dep: relcl}
          - {lemma: be, children: [{dep: attr}]}
          - {lemma: be, children: [{word: [i, we]}]}
          - {lemma: have, children: [{dep: dobj, lemma: [chance, opportunity, time]}]}
    presupposes: "{subject} [be] expected to {action}"
    slots:
      subject: subject_of verb
      action: [clause verb, alone, core, drop particle, affirm, action]
    strength: 0.6
    projection: soft
    examples:
      - {text: "Ann hasn't paid yet.", gives: "Ann is expected to pay."}
      - {text: "Has the train left yet?", gives: "The train is expected to leave."}
      - {text: "Yet Ann didn't pay.", gives: []}
      - {text: "I am not in my grave yet.", gives: []}

  - id: iterative.yet_then  # What had not happened yet was expected.
    match:
      as: particle
      word: yet
      dep: advmod
      outside: iterative_idiom
      is_not: clause_initial
      parent:
        as: verb
        is: [finite, past_tense, main]
        without: [{dep: [ccomp, attr]}, {word: because}]
        unless: [{is_not: [negated, question]}, {dep: relcl}, {class: stative_verb, without: [{dep: acomp}]}]
    presupposes: "{subject} [be] expected to {action}"
    slots:
      subject: subject_of verb
      action: [clause verb, alone, core, drop particle, affirm, action]
    edits: past
    strength: 0.6
    projection: soft
    examples:
      - {text: "The train had not left yet.", gives: "The train was expected to leave.", embeds: false}
      - {text: "Ann had not yet learned that Bo lied.", gives: []}

  - id: iterative.another  # "Another" is not the only one.
    match:
      as: noun
      tag: NN
      is_not: time
      children:
        - {as: determiner, word: another, dep: det, outside: iterative_idiom}
      unless:
        - {children: [{word: just}]}
        - {children: [{word: another, previous: {word: just}}]}
        - {class: [nonreferring_noun, relational_noun, measure_noun]}
    trigger: determiner
    presupposes: "there [be] at least one other {thing}"
    slots: {thing: [noun noun, head_only, countable]}
    kind: existential
    strength: 0.8
    examples:
      - {text: "Ann moved to another town.", gives: "There is at least one other town."}
      - {text: "They trust one another.", gives: []}

  - id: iterative.another_object  # What is done to another was done to one before.
    match:
      as: noun
      tag: NN
      dep: dobj
      is_not: time
      children:
        - {as: determiner, word: another, dep: det, outside: iterative_idiom}
      parent: {as: verb, class: repeatable_verb}
      unless:
        - {class: [nonreferring_noun, relational_noun, measure_noun]}
    trigger: determiner
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, arguments, affirm, one_before determiner, prior]}
    overrides: iterative.another
    strength: 0.75
    examples:
      - {text: "Ann ordered another beer.", gives: "Ann ordered a beer before."}
      - {text: "Ann prefers another beer.", gives: []}

  - id: iterative.back  # What one gets back, one had.
    match:
      as: particle
      word: back
      dep: [advmod, prt]
      outside: iterative_idiom
      parent:
        as: verb
        lemma: [get, take, win, buy, want]
        children: [{as: thing, dep: dobj, is: specific, unless: [{class: reflexive}]}]
        # One takes back a remark, or takes a thing back to a place.
        unless:
          - {lemma: take, children: [{word: [that, it], dep: dobj}]}
          - {lemma: take, children: [{word: to, dep: prep}]}
          - {lemma: take, children: [{word: back, next: {word: to}}]}
    trigger: particle
    presupposes: "{subject} [have] {object}"
    slots: {subject: subject_of verb, object: phrase thing}
    edits: prior
    strength: 0.8
    examples:
      - {text: "Ann got the ring back.", gives: "Ann had the ring before."}
      - {text: "Ann hurt her back.", gives: []}
      - {text: "Ann got messages back.", gives: []}

  - id: iterative.back_to_owner  # What one is given back, one had.
    match:
      as: particle
      word: back
      dep: [advmod, prt]
      parent:
        lemma: [give, hand, sell, pass]
        children: [{as: thing, dep: dobj}, {as: owner, dep: dative, is: nominal}]
    presupposes: "{subject} [have] {object}"
    slots: {subject: phrase owner, object: phrase thing}
    edits: prior
    strength: 0.8
    examples:
      - {text: "Ann gave him the ring back.", gives: "He had the ring before."}
      - {text: "Ann gave him the ring.", gives: []}

  - id: iterative.back_to_someone  # What is given back, someone else had.
    match:
      as: particle
      word: back
      dep: [advmod, prt]
      parent:
        lemma: [give, hand]
        children: [{as: thing, dep: dobj, is: specific}]
        without: [{dep: dative, is: nominal}]
    presupposes: "someone else [have] {object}"
    slots: {object: phrase thing}
    edits: prior
    strength: 0.8
    examples:
      - {text: "Ann gave the ring back.", gives: "Someone else had the ring before."}
      - {text: "Ann gave the ring away.", gives: []}

  - id: iterative.back_to  # One had what is sent back to one.
    match:
      as: particle
      word: back
      dep: [advmod, prt]
      next: {word: to, children: [{as: owner, dep: pobj, sort: [person_noun, organisation_noun]}]}
      parent:
        lemma: [give, hand, sell, send]
        children: [{as: thing, dep: dobj, is: specific, unless: [{sort: person_noun, pos: [NOUN, PROPN]}]}]
    presupposes: "{subject} [have] {object}"
    slots: {subject: phrase owner, object: phrase thing}
    edits: prior
    overrides: iterative.back_to_someone
    strength: 0.8
    examples:
      - {text: "Ann sold the ring back to him.", gives: "He had the ring before."}
      - {text: "Ann sold the ring to him.", gives: []}

  - id: iterative.back_there  # One was where one is back.
    match:
      as: particle
      word: back
      next: {as: place, word: [in, at, on], children: [{dep: pobj, is_not: time, unless: [{pos: NUM}]}]}
      parent: {as: verb, lemma: be, children: [{dep: nsubj, unless: [{word: [it, this, that]}]}]}
    presupposes: "{subject} [be] {where}"
    slots: {subject: subject_of verb, where: phrase place}
    edits: prior
    strength: 0.8
    examples:
      - {text: "Ann is back in Lisbon.", gives: "Ann was in Lisbon before."}
      - {text: "That was back in May.", gives: []}

  - id: iterative.back_in_reply  # One who is called back has called.
    match:
      as: particle
      word: back
      dep: [advmod, prt]
      parent:
        as: verb
        lemma: [call, phone, ring, text, email]
        children: [{as: caller, dep: dobj, sort: person_noun}]
        without: [{word: [to, into, from], dep: prep}]
      without: [{dep: prep}]
    presupposes: "{other} [be] in touch with {subject}"
    slots: {other: phrase caller, subject: subject_of verb}
    edits: prior
    strength: 0.7
    examples:
      - {text: "Ann called him back.", gives: "He was in touch with Ann before."}
      - {text: "Ann called him back to the stand.", gives: []}

  - id: iterative.prefix  # What a verb with "re-" repeats.
    match:
      as: verb
      class: repetitive_verb
      is: verb
      without: [{dep: dobj, class: reflexive}, {dep: ccomp, is: wh_clause}]
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, unprefixed, affirm, repeated, simple, prior]}
    strength: 0.8
    examples:
      - {text: "They rebuilt the wall.", gives: "The wall was built before."}
      - {text: "Ann reread the letter.", gives: "Ann read the letter before."}
      - {text: "Ann received the letter.", gives: []}
      - {text: "Ann reported the theft.", gives: []}

  - id: iterative.hyphenated_prefix  # What a verb with a hyphen after "re" repeats.
    match:
      as: verb
      pos: VERB
      is: [verb, hyphenated_repetition]
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, unprefixed, affirm, repeated, simple, prior]}
    strength: 0.8
    examples:
      - {text: "They re-covered the sofa.", gives: "The sofa was covered before."}
      - {text: "They co-signed the loan.", gives: []}

  - id: iterative.restored_object  # The earlier state that an object is restored to.
    match:
      as: verb
      class: restitutive_object_verb
      is: verb
      outside: change_idiom
      children: [{dep: [dobj, auxpass], unless: [{class: reflexive}]}]
      # What is yet to be renamed has not "had another name".
      unless: [{lemma: [rename, rearrange, relocate], is: prospective}]
    slots: {subject: agent_of verb, object: object_of verb}
    edits: prior
    overrides: iterative.prefix
    strength: 0.8
    examples:
      - {text: "Ann regained her balance.", gives: "Ann had her balance before."}
      - {text: "Ann gained a friend.", gives: []}
      - {text: "They renamed the street.", gives: "The street had another name before."}

  - id: iterative.restored_subject  # The earlier state that a subject returns to.
    match:
      as: verb
      class: restitutive_subject_verb
      is: verb
      is_not: passive
      without: [{dep: dobj}, {word: [to, from, into, with]}]
      unless:
        - {children: [{word: back, children: [{dep: prep}]}]}
        - {lemma: go, children: [{word: [up, far]}]}
        # One goes back and checks without going anywhere.
        - {lemma: [go, come], is_not: past, children: [{dep: [conj, advcl], side: after, without: [{dep: nsubj}]}]}
    slots: {subject: subject_of verb}
    edits: prior
    overrides: iterative.prefix
    strength: 0.75
    examples:
      - {text: "Ann came back.", gives: "Ann was there before."}
      - {text: "Ann came.", gives: []}
      - {text: "The shop reopened in May.", gives: "The shop was open before."}
      - {text: "Ann will go back and check.", gives: []}

  - id: iterative.restored_place  # One was where one returns to.
    match:
      as: preposition
      class: restitutive_preposition_verb
      dep: prep
      children: [{as: place, dep: pobj}]
      is: intransitive_governor
    trigger: [verb_words, preposition]
    slots: {subject: governing_subject preposition, object: phrase place, verb_words: governor preposition}
    edits: prior
    strength: 0.85
    examples:
      - {text: "Ann returned to Lisbon.", gives: "Ann was in Lisbon before."}
      - {text: "Ann went back to the office.", gives: "Ann was in the office before."}
      - {text: "Ann returned to the question.", gives: []}

  - id: iterative.once_more  # What happens once more happened before.
    match:
      as: particle
      word: more
      previous: {as: once, word: once}
      parent: {as: verb, is: verb}
      side: after
    trigger: [once, particle]
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, stop_at particle, affirm_over particle, simple, prior]}
    examples:
      - {text: "Ann rang the bell once more.", gives: "Ann rang the bell before."}
      - {text: "Ann rang the bell once.", gives: []}

  - id: iterative.more  # There was some before "more".
    match:
      as: more
      word: more
      dep: amod
      parent:
        dep: dobj
        pos: NOUN
        is_not: time
        without: [{word: [than, no]}, {dep: nummod}]
        parent: {as: verb, class: repeatable_verb, without: [{word: than}]}
      without: [{}]
      # With most verbs, "more" compares unless a word before it shows that it adds.
      unless:
        - unless:
            - {previous: {word: [any, some]}}
            - {parent: {parent: {lemma: [order, drink, eat, pour, send, steal, smoke]}}}
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, arguments, affirm, drop more, prior]}
    strength: 0.7
    examples:
      - {text: "Ann ordered more coffee.", gives: "Ann ordered coffee before."}
      - {text: "Did Bo write any more letters?", gives: "Bo wrote some letters before."}
      - {text: "That makes more sense.", gives: []}

  - id: iterative.more_wanted  # One who wants more has had some.
    match:
      word: more
      dep: amod
      parent:
        as: noun
        dep: dobj
        class: substance_noun
        without: [{word: than}]
        parent: {as: verb, lemma: [want, like], children: [{dep: nsubj, sort: person_noun}],
                 without: [{word: than}]}
    presupposes: "{subject} [have] {thing}"
    slots: {subject: subject_of verb, thing: [noun noun, head_only]}
    edits: prior
    strength: 0.7
    examples:
      - {text: "Would Ann like more tea?", gives: "Ann had tea before."}
      - {text: "Ann wants more freedom.", gives: []}

  - id: iterative.nth_time  # What happens for the second time happened before.
    match:
      as: ordinal
      class: later_ordinal
      parent:
        as: time
        word: time
        parent: {as: phrase, word: for, parent: {as: verb, is: verb, optional: true}}
    trigger: [ordinal, time]
    presupposes: "{earlier}"
    slots: {earlier: [clause_around phrase, alone, stop_at phrase, affirm, simple, prior]}
    overrides: change_of_state.subject
    examples:
      - {text: "Ann failed the test for the third time.", gives: "Ann failed the test before."}
      - {text: "Ann failed the test for the first time.", gives: []}

  - id: iterative.nth_time_bare  # What happens a second time happened before.
    match:
      as: ordinal
      class: later_ordinal
      parent: {as: time, word: time, dep: npadvmod, side: after, parent: {as: verb, is: verb},
               without: [{dep: relcl}]}
    trigger: [ordinal, time]
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, stop_at time, affirm, simple, prior]}
    overrides: change_of_state.subject
    examples:
      - {text: "Ann fell a second time.", gives: "Ann fell before."}
      - {text: "Ann called him a second later.", gives: []}

  - id: iterative.nth_time_that  # The clause after "the second time" held before.
    match:
      as: ordinal
      class: later_ordinal
      parent: {as: time, word: time, children: [{as: verb, dep: relcl, is: finite, is_not: [modal, stative_passive]}]}
    trigger: [ordinal, time]
    whole_clause: verb
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, simple, prior]}
    overrides: change_of_state.subject
    examples:
      - {text: "Is this the second time that Ann has called?", gives: "Ann called before."}
      - {text: "Is this the first time that Ann has called?", gives: []}

  - id: iterative.nth_owned  # Someone's second had an earlier one.
    match:
      as: ordinal
      class: later_ordinal
      dep: amod
      outside: ordinal_idiom
      unless: [{next: {tag: [JJS, RBS, HYPH]}}, {next: {word: [apparent, alleged, supposed]}}]
      parent: {as: noun, tag: NN, is_not: time, children: [{as: possessor, dep: poss}],
               unless: [{class: [nonreferring_noun, relational_noun]}]}
    presupposes: "{owner} [have] an earlier {thing}"
    slots: {owner: owner possessor, thing: [noun noun, head_only]}
    edits: past
    examples:
      - {text: "Bo met Ann's second husband.", gives: "Ann had an earlier husband."}
      - {text: "Bo met Ann's second cousin.", gives: []}

  - id: iterative.nth_object  # What is done to a second was done to one before.
    match:
      as: ordinal
      class: later_ordinal
      dep: amod
      outside: ordinal_idiom
      unless: [{next: {tag: [JJS, RBS, HYPH]}}]
      parent:
        tag: NN
        dep: dobj
        is_not: time
        children: [{word: [a, an]}]
        without: [{dep: [prep, relcl, acl]}]
        parent: {as: verb, class: repeatable_verb}
    presupposes: "{earlier}"
    slots: {earlier: [clause verb, alone, arguments, affirm, drop ordinal, prior]}
    overrides: iterative.nth
    strength: 0.8
    examples:
      - {text: "Ann won a third medal.", gives: "Ann won a medal before."}
      - {text: "Ann took a second look.", gives: []}

  - id: iterative.nth  # A later ordinal has an earlier one.
    match:
      as: ordinal
      class: later_ordinal
      dep: amod
      outside: ordinal_idiom
      unless: [{next: {tag: [JJS, RBS, HYPH]}}]
      parent:
        as: noun
        tag: NN
        is: past
        is_not: time
        children: [{word: [a, an, the]}]
        without: [{pos: PROPN, side: before}]
        class: [event_noun, deverbal_event_noun, artifact_noun, vehicle_noun]
    presupposes: "there [be] an earlier {thing}"
    slots: {thing: [noun noun, head_only, countable]}
    edits: past
    kind: existential
    strength: 0.8
    examples:
      - {text: "Ann missed the second meeting.", gives: "There was an earlier meeting."}
      - {text: "Ann lives on the second floor.", gives: []}

  - id: iterative.former_owned  # Someone had what is their "former" one.
    match:
      as: former
      word: [former, erstwhile, onetime]
      dep: amod
      parent: {as: noun, pos: NOUN, children: [{as: possessor, dep: poss}],
               class: [person_noun, organisation_noun, place_noun], unless: [{next: {word: "-"}}]}
    presupposes: "{owner} [have] {thing}"
    slots: {owner: owner possessor, thing: [noun noun, head_only, indefinite]}
    edits: prior
    overrides: possessive.existence
    examples:
      - {text: "Bo met Ann's former employer.", gives: "Ann had an employer before."}
      - {text: "Bo prefers the former.", gives: []}

  - id: iterative.former  # Someone had the role that is "former".
    match:
      as: former
      word: [former, erstwhile, onetime]
      dep: amod
      parent: {as: noun, tag: NN, children: [{word: the}], is_not: predicate, sort: person_noun,
               without: [{dep: appos}], unless: [{dep: appos}]}
    presupposes: "someone [be] {role}"
    slots: {role: [noun noun, drop former, indefinite]}
    edits: prior
    examples:
      - {text: "Bo met the former mayor.", gives: "Someone was a mayor before."}
      - {text: "Is Bo a former mayor?", gives: []}

  - id: iterative.already  # What has already happened was expected.
    # In the middle of a statement, "already" mostly says no more than "before now".
    match:
      as: particle
      word: already
      dep: advmod
      parent:
        as: verb
        is: finite
        is_not: [wh_clause, passive]
        children: [{dep: nsubj, is: specific, unless: [{word: [i, we, it, this, that]}]}]
        without: [{dep: acomp, is: takes_clause}]
        unless:
          - {is: takes_clause}
          - {class: stative_verb, without: [{dep: acomp}]}
          - {is: modal, is_not: likely}
      unless:
        - {parent: {is_not: question, children: [{dep: nsubj, word: you}]}}
        - {is_not: clause_final, parent: {is_not: [question, main]}}
        - {is_not: clause_final, parent: {is_not: question, is: past_tense}}
        - {is_not: clause_final, parent: {is: long_statement}}
        - {is_not: clause_final, parent: {is: [stated, has_context]}}
        - {is_not: clause_final, parent: {is: [stated, progressive]}}
    presupposes: "{subject} [be] expected to {action} at some point"
    slots:
      subject: subject_of verb
      action: [clause verb, alone, core, drop particle, affirm, simple, action]
    edits: past
    projection: soft
    strength: 0.6
    examples:
      - {text: "Has the train already left?", gives: "The train was expected to leave at some point."}
      - {text: "Ann has paid already.", gives: "Ann was expected to pay at some point."}
      - {text: "We have already seen this letter.", gives: []}

classes:
  # States that come and go, with which "still" is about time even after "but".
  passing_state: [
    alive, awake, asleep, ill, sick, hungry, tired, open, closed, empty, full, wet, hot, warm, young,
    married, single, present, absent, missing, available, valid, active, unknown, unclear, broken,
    angry, friend, member, child, student
  ]
  # Verbs with which "another" means "one more" rather than "a different one".
  repeatable_verb: [
    have, order, drink, eat, take, make, give, write, send, win, score, suffer, commit, pour,
    light, smoke, fire, throw, hold, file, sign, receive, miss, lose, break, steal, buy, build, ask
  ]
  # Ordinals after "first".
  later_ordinal: [
    second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
    twentieth, hundredth, umpteenth, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th
  ]
  # Phrases in which an ordinal counts nothing.
  ordinal_idiom: [
    third party, third person, second cousin, third cousin, second nature, second thought,
    second look, second glance, second language, second home, sixth sense, second hand,
    second fiddle, second lieutenant, "* grade", "* floor", "* place", "* class", "* degree",
    "* birthday", "* anniversary", "* gear", "* base"
  ]
