format: 1
family: factive
kind: lexical
rules:
  - id: factive.verb  # The clause of a factive verb.
    match:
      class: [factive_verb, factive_communication_verb]
      is: verb
      is_not: imperative
      outside: clause_idiom
      children:
        - as: fact
          dep: ccomp
          side: after
          is: finite
          is_not: [wh_clause, question]
          without: [{dep: mark, unless: [{word: that}]}]
          unless: [{is: set_off, without: [{word: that, dep: mark}]}]
      unless:
        - {class: factive_communication_verb, is: prospective, is_not: finite}
        # "Do you admit that you lied?" asks whether you did.
        - {lemma: [admit, concede, acknowledge, confess], is: question, is_not: past,
           children: [{word: you, dep: nsubj}]}
        # "You can see that" and "I understand that" only bring in the news, or hedge it.
        - {lemma: see, is_not: [past, unreal, negated, inverted], children: [{word: [i, we, you], dep: nsubj}]}
        - {class: hedging_verb, is_not: [past, negated, inverted], children: [{word: [i, we], dep: nsubj}]}
        - {lemma: know, parent: {lemma: let}, dep: ccomp}
        # In "know of any time that", the clause belongs to the noun.
        - {lemma: know, next: {word: of}}
        - {class: factive_communication_verb, is_not: [past, negated, inverted, condition],
           children: [{word: [i, we], dep: nsubj}]}
        - {class: factive_communication_verb, is: infinitive, children: [{word: you, dep: [dobj, dative]}]}
        - {lemma: understand, is: inverted, children: [{word: i, dep: nsubj}]}
        - {lemma: know, tag: VBP, previous: {word: you}, is_not: [question, condition],
           children: [{dep: ccomp, without: [{word: that, dep: mark}]}]}
        # Of a verb of liking, a clause without "that" is a misreading.
        - {lemma: [like, love, hate, enjoy, respect],
           children: [{dep: ccomp, without: [{word: that, dep: mark}]}]}
        # "I don't know that he left" doubts it.
        - {is: negated, is_not: past, class: doubting_when_denied, children: [{word: [i, we], dep: nsubj}]}
    presupposes: "{content}"
    slots: {content: clause fact}
    examples:
      - {text: "Ann knows that when it rains, the roof leaks.", gives: "When it rains, the roof leaks."}
      - {text: "Ann knows that Bo left.", gives: "Bo left."}
      - {text: "Ann found out we had not paid.", gives: "We had not paid."}
      - {text: "Ann knows whether Bo left.", gives: []}
      - {text: "Ann knows him.", gives: []}
      - {text: "I don't know that Bo left.", gives: []}
      - {text: "You can see that the seal is broken.", gives: []}
      - {text: "I understand that the shop is shut.", gives: []}
      - {text: "Do you know of any time that he was late?", gives: []}
      - {text: "I must admit that the shop is shut.", gives: []}
      - {text: "Ann thinks that Bo left.", gives: []}
      - {text: "Do you admit that you lied?", gives: []}

  - id: factive.news  # The clause of news that one has or has not had.
    # "I hear that" only reports, but one who asks or denies that you have heard knows it.
    match:
      lemma: [hear, note, observe]
      is: [verb, past]
      unless:
        - {is_not: [negated, question]}
        - {children: [{word: [i, we], dep: nsubj}]}
      children:
        - {as: fact, dep: ccomp, is: finite, children: [{word: that, dep: mark}]}
    presupposes: "{content}"
    slots: {content: clause fact}
    projection: soft
    strength: 0.65
    examples:
      - {text: "Ann hasn't heard that Bo left.", gives: "Bo left."}
      - {text: "Ann heard that Bo left.", gives: []}

  - id: factive.reminder  # The clause of a reminder.
    match:
      class: reminding_verb
      is: imperative
      children:
        - {as: fact, dep: ccomp, side: after, is: finite, is_not: [wh_clause, question],
           without: [{dep: mark, unless: [{word: that}]}]}
    presupposes: "{content}"
    slots: {content: clause fact}
    projection: soft
    examples:
      - {text: "Remember that Bo lied.", gives: "Bo lied."}
      - {text: "See that Bo pays.", gives: []}

  - id: factive.second_clause  # A further clause under the same factive.
    match:
      class: [factive_verb, factive_communication_verb, factive_adjective]
      children:
        - dep: ccomp
          side: after
          children:
            - {word: and, dep: cc}
            - {as: fact, dep: conj, is: finite, is_not: question, children: [{dep: [nsubj, nsubjpass, expl]}],
               unless: [{without: [{word: that, dep: mark}], parent: {children: [{word: ","}]}},
                        {without: [{word: that, dep: mark}], is: unreal},
                        {without: [{word: that, dep: mark}], parent: {without: [{word: that, dep: mark}]}}]}
          is_not: wh_clause
      unless:
        - {lemma: [see, inform, notify]}
        - {is: negated, is_not: past, children: [{word: [i, we], dep: nsubj}]}
    presupposes: "{content}"
    slots: {content: clause fact}
    examples:
      - {text: "Ann knows that Bo left and that Cy stayed.", gives: "Cy stayed."}
      - {text: "Does she know that Bo moved to Leeds and Cy stayed in York?", gives: "Cy stayed in York."}
      - {text: "Did you know that Bo is ill and we are away?", gives: "We are away."}
      - {text: "Ann knows that Bo left.", gives: []}

  - id: factive.impact  # The clause of what affects someone.
    match:
      class: factive_impact_verb
      is: verb
      unless: [{is: unreal, is_not: likely}]
      children:
        - {word: it, dep: nsubj}
        - {as: fact, dep: ccomp, is: finite, children: [{word: that, dep: mark}]}
    presupposes: "{content}"
    slots: {content: clause fact}
    examples:
      - {text: "It bothers Ann that Bo left.", gives: "Bo left."}
      - {text: "It seems that Bo left.", gives: []}

  - id: factive.subject_clause  # A clause that is the subject of a factive.
    match:
      class: factive_impact_verb
      is: verb
      children:
        - {as: fact, dep: csubj, is: finite, children: [{word: that, dep: mark}]}
    presupposes: "{content}"
    slots: {content: clause fact}
    examples:
      # "Is it the case that that he lied..." defeats parser and reader alike.
      - {text: "That he lied surprised me.", gives: "He lied.", embeds: false}
      - {text: "Whether Bo has left interests Ann.", gives: []}

  - id: factive.adjective  # The clause of a factive adjective.
    match:
      class: factive_adjective
      tag: [JJ, VBN, VBD]
      children:
        - {as: fact, dep: ccomp, side: after, is: finite, is_not: [wh_clause, question],
           without: [{dep: mark, unless: [{word: that}]}]}
      without:
        # "So glad that she cried" gives a result.
        - {word: so, dep: advmod, parent: {children: [{dep: ccomp, children: [{word: that}]}]}}
      unless:
        - {is: verb, is_not: passive}
        - {word: [aware, conscious], parent: {is: negated, is_not: past, children: [{word: [i, we]}]}}
        - {word: sorry, children: [{dep: ccomp, is: set_off}]}
    presupposes: "{content}"
    slots: {content: clause fact}
    examples:
      - {text: "Ann is aware that Bo left.", gives: "Bo left."}
      - {text: "Ann was glad we came.", gives: "We came."}
      - {text: "Ann is sure that Bo left.", gives: []}
      - {text: "I am not aware that Bo left.", gives: []}

  - id: factive.comment  # The clause that a comment is on.
    match:
      class: [factive_comment_adjective, factive_comment_noun]
      parent: {class: linking_verb, children: [{word: it}], unless: [{is: unreal, is_not: likely}]}
      children:
        - {as: fact, dep: [ccomp, acl], side: after, is: finite, is_not: [wh_clause, question],
           without: [{dep: mark, unless: [{word: that}]}]}
      without:
        - {word: [so, such]}
    presupposes: "{content}"
    slots: {content: clause fact}
    examples:
      - {text: "It is odd that nobody called.", gives: "Nobody called."}
      - {text: "It is a shame that Bo left.", gives: "Bo left."}
      - {text: "It is clear that Bo left.", gives: []}

  - id: factive.noun  # The clause of a noun such as "fact".
    match:
      as: noun
      class: factive_noun
      pos: NOUN
      children:
        - {as: fact, dep: [acl, ccomp], is: finite, children: [{word: that, dep: mark}]}
      without:
        - {dep: det, word: [a, an, no, any]}
    presupposes: "{content}"
    slots: {content: clause fact}
    overrides: [definite.existence, definite.event, definite.uniqueness]
    examples:
      - {text: "Ann ignored the fact that Bo had left.", gives: "Bo had left."}
      - {text: "Ann ignored the rumor that Bo had left.", gives: []}

  - id: factive.gerund  # The gerund of a factive verb.
    match:
      class: factive_gerund_verb
      is: verb
      children:
        # "Do you recall having any doubts?" asks whether there were any.
        - {as: fact, dep: [xcomp, ccomp], side: after, is: gerund, is_not: holds_any}
      unless:
        - {lemma: [recall, remember, recollect], is: [question, modal], children: [{word: you, dep: nsubj}]}
        - {lemma: admit, is: question, is_not: past, children: [{word: you, dep: nsubj}]}
        # "I don't recall signing it" does not concede it.
        - {is: negated, is_not: past, class: doubting_when_denied, children: [{word: [i, we], dep: nsubj}]}
    presupposes: "{content}"
    slots: {content: [clause fact, past]}
    examples:
      - {text: "Ann regrets selling the boat.", gives: "Ann sold the boat."}
      - {text: "Ann regrets not leaving.", gives: "Ann did not leave."}
      - {text: "Do you recall him signing it?", gives: "He signed it."}
      - {text: "Ann remembered to sign it.", gives: []}
      - {text: "I don't recall signing it.", gives: []}
      - {text: "Do you recall having any doubts?", gives: []}
      - {text: "Can you recall signing it?", gives: []}

  - id: factive.prepositional_gerund  # The gerund after a factive and its preposition.
    match:
      as: preposition
      class: [factive_gerund_verb, factive_gerund_object_verb, factive_gerund_adjective]
      dep: prep
      parent: {as: predicate, is_not: prospective}
      children:
        - {as: fact, dep: pcomp, is: gerund}
    trigger: predicate
    presupposes: "{content}"
    slots: {content: [clause fact, past]}
    examples:
      - {text: "Ann apologized for lying to us.", gives: "Ann lied to us."}
      - {text: "Ann thanked Bo for fixing it.", gives: "Bo fixed it."}
      - {text: "Ann accused Bo of lying.", gives: []}

  - id: factive.thanks  # What "thanks" is for.
    match:
      as: thanks
      word: thanks
      dep: ROOT
      children: [{word: for, children: [{as: fact, dep: pcomp, is: gerund, without: [{dep: nsubj}]}]}]
      without: [{word: in}]
    presupposes: "{content}"
    slots: {content: [clause fact, by_hearer, past]}
    overrides: factive.prepositional_gerund
    examples:
      - {text: "Thanks for sending the report.", gives: "You sent the report.", embeds: false}
      - {text: "Thanks for the report.", gives: []}

  - id: factive.remark  # The clause after "no wonder".
    match:
      as: noun
      word: wonder
      dep: ROOT
      children:
        - {as: remark, word: ["no", small, little]}
        - {as: fact, dep: [relcl, acl, ccomp], is: finite, is_not: [wh_clause, question]}
    trigger: [remark, noun]
    presupposes: "{content}"
    slots: {content: clause fact}
    examples:
      - {text: "No wonder he resigned.", gives: "He resigned.", embeds: false}
      - {text: "It is the wonder he built.", gives: []}

  - id: factive.infinitive  # The infinitive of a factive adjective.
    match:
      class: factive_to_adjective
      is_not: prospective
      parent: {lemma: be}
      children:
        - {as: fact, dep: xcomp, is: infinitive}
      without:
        - {word: [too, enough]}
      unless:
        - {parent: {children: [{word: it, dep: nsubj}]}}
    presupposes: "{content}"
    slots: {content: [clause fact, finite]}
    examples:
      - {text: "Ann was lucky to survive.", gives: "Ann survived."}
      - {text: "Ann was eager to leave.", gives: []}

  - id: factive.anaphor  # The statement that "that" stands for under a factive.
    match:
      class: recollecting_verb
      is: [question, after_statement]
      as: verb
      children:
        - {word: you, dep: nsubj}
        - {word: [that, this], dep: dobj, without: [{}]}
      unless:
        - {is: wh_clause}
    presupposes: "{content}"
    slots: {content: previous_statement verb}
    projection: soft
    strength: 0.7
    examples:
      - {context: "You signed the lease.", text: "Do you recall that?", gives: "You signed the lease."}
      - {context: "Did you sign the lease?", text: "Do you recall that?", gives: []}

  - id: factive.blame  # What someone is blamed for is bad.
    match:
      as: verb
      lemma: [blame, apologize, apologise, forgive]
      children: [{word: for, children: [{as: thing, dep: pobj, pos: NOUN, is: specific, is_not: time}]}]
    trigger: verb
    presupposes: "{fault} [be] bad"
    slots: {fault: phrase thing}
    edits: timed verb
    strength: 0.7
    examples:
      - {text: "Ann blamed Bo for the leak.", gives: "The leak was bad."}
      - {text: "Ann blamed Bo for years.", gives: []}

  - id: factive.untold  # The clause of what someone did not tell.
    # "I didn't say that he left" may deny it, but one who asks why you didn't knows it.
    match:
      as: fact
      dep: ccomp
      is: finite
      is_not: [wh_clause, question, modal]
      without: [{dep: mark, unless: [{word: that}]}]
      parent: {as: verb, lemma: [tell, say, warn, report, explain, state], is: [question, negated],
               children: [{word: why}]}
    trigger: verb
    whole_clause: fact
    presupposes: "{content}"
    slots: {content: clause fact}
    projection: soft
    strength: 0.7
    examples:
      - {text: "Why didn't you tell us that the boiler had cracked?", gives: "The boiler had cracked."}
      - {text: "I didn't tell them that the boiler had cracked.", gives: []}

classes:
  # Factives with which speakers hedge their own news: "I understand that".
  hedging_verb: [understand, recall, recollect]
  # Factives that express doubt when the speaker denies them of the present.
  doubting_when_denied: [
    know, see, recall, remember, recollect, notice, understand, recognize, recognise, admit,
    concede, acknowledge
  ]
  # Verbs whose imperative takes its clause for granted: "remember that".
  reminding_verb: [remember, recall, notice, note, forget, realize, realise, understand, know]
  # Verbs with which a question asks whether one knows "that".
  recollecting_verb: [recall, remember, recollect, know, realize, realise]
