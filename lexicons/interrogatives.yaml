# Predicates that embed a wh-question. Verbs whose wh-complement is usually a free relative
# ("ate what she cooked") are left out. Strengths are model-written priors, not measurements.
format: 1
classes:
  answer_verb:  # "She knows why he left" takes for granted that he left.
    frame: wh
    pos: VERB
    words:
      - operator: attitude
        strength: 0.85
        words: [know, remember, recall, recollect, forget, find out, figure out, work out,
                understand, comprehend, grasp, fathom, realize, realise, discover, learn, notice,
                ascertain, deduce, infer, uncover, pinpoint, identify, discern]
      # Weaker: "I don't see how he could win" doubts that he could.
      - operator: attitude
        strength: 0.7
        words: [see, hear, observe, recognize, recognise, appreciate, detect, guess, establish,
                verify, trace]
      - operator: report
        strength: 0.8
        words: [explain, tell, describe, reveal, say, disclose, divulge, mention, recount, relate,
                report, state, specify, clarify, detail, outline, spell out, point out, show,
                demonstrate, illustrate, indicate, document, confirm, announce, admit, confess,
                remind, inform, elaborate on]

  inquiry_verb:  # "She asked why he left" takes for granted that he left.
    frame: wh
    pos: VERB
    words:
      - operator: report
        strength: 0.7
        words: [ask, ask about, inquire, enquire, inquire about, enquire about, query, question,
                discuss, talk about]
      - operator: attitude
        strength: 0.7
        words: [wonder, wonder about, ponder, puzzle over, reflect on, speculate about,
                speculate on, investigate, inquire into, enquire into, look into, examine, explore,
                probe, research, study, analyze, analyse, check, care, matter]

  decision_verb:  # "They will decide who goes" leaves the matter open.
    frame: wh
    pos: VERB
    operator: attitude
    strength: 0.3
    words: [decide, decide on, choose, select, pick, plan, debate, deliberate, consider, reconsider,
            contemplate, weigh, determine, settle, settle on, agree, agree on, disagree about,
            disagree on, argue about, argue over, negotiate, vote on, dictate, control, predict,
            forecast, imagine, think about, depend on]

  question_adjective:  # "It is unclear why he left."
    frame: wh
    pos: ADJ
    operator: attitude
    strength: 0.75
    words: [sure, unsure, certain, uncertain, clear, unclear, obvious, evident, apparent, known,
            unknown, aware, unaware, curious, puzzled, puzzling, confused, baffled, mystified,
            understandable, surprising, amazing, astonishing, remarkable]

  question_noun:  # "She has no idea why he left."
    frame: wh
    pos: NOUN
    operator: attitude
    strength: 0.75
    words: [idea, clue, inkling, notion, question, mystery, puzzle, explanation, understanding,
            knowledge, recollection, indication]

  # Verbs of learning by looking. "See when it breaks" gives a time, and asks nothing.
  witnessing_verb: [see, hear, notice, observe, show]
