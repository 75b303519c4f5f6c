# Classes for presuppositions of manner adverbs and for verb aspect. Model-written.
format: 1
classes:
  # Adverbs that can only describe how the action was done, wherever they stand. After the verb,
  # so does any other in "-ly" that is not a `non_manner_adverb`.
  manner_adverb: [
    truthfully, untruthfully, fast, hard, aloud,
    # Sound and speech
    quietly, loudly, softly, silently, noisily, audibly, hoarsely, shrilly, gruffly, huskily,
    breathlessly, wordlessly, eloquently, fluently, articulately, coherently, incoherently,
    concisely, succinctly, tersely, curtly, brusquely, sarcastically, mockingly, jokingly,
    teasingly, wryly, drily, dryly, emphatically,
    # Speed and movement
    slowly, quickly, rapidly, swiftly, speedily, hastily, hurriedly, briskly, abruptly, sluggishly,
    lazily, languidly, gracefully, gracelessly, elegantly, clumsily, awkwardly, nimbly, deftly,
    stiffly, unsteadily, shakily, jerkily, erratically, rhythmically, limply, drunkenly, daintily,
    # Care and skill
    carefully, carelessly, cautiously, gingerly, warily, recklessly, negligently, rashly,
    impulsively, meticulously, painstakingly, methodically, systematically, diligently,
    conscientiously, scrupulously, studiously, attentively, intently, vigilantly, neatly, tidily,
    sloppily, messily, haphazardly, skillfully, skilfully, expertly, adeptly, adroitly, masterfully,
    artfully, ineptly, effortlessly, laboriously, absently, absentmindedly, distractedly,
    mindlessly,
    # Intent and concealment
    deliberately, intentionally, purposely, purposefully, knowingly, willfully, wilfully, wantonly,
    maliciously, fraudulently, deceitfully, dishonestly, accidentally, inadvertently,
    unintentionally, unwittingly, unknowingly, voluntarily, involuntarily, willingly, unwillingly,
    reluctantly, grudgingly, begrudgingly, secretly, covertly, stealthily, furtively,
    surreptitiously, sneakily, slyly, discreetly, anonymously, brazenly,
    # Force
    gently, tenderly, firmly, forcefully, forcibly, violently, brutally, savagely, viciously,
    fiercely, ferociously, ruthlessly, mercilessly, aggressively, vigorously, energetically,
    strenuously, tirelessly, doggedly, tenaciously, resolutely, stubbornly, obstinately, feebly,
    frantically, feverishly,
    # Feeling
    angrily, furiously, irritably, indignantly, crossly, grumpily, sullenly, sulkily, resentfully,
    cheerfully, cheerily, merrily, gleefully, joyfully, joyously, jubilantly, triumphantly,
    excitedly, eagerly, enthusiastically, passionately, fervently, zealously, contentedly,
    playfully, mischievously, calmly, serenely, placidly, peacefully, patiently, impatiently,
    nervously, anxiously, fearfully, apprehensively, uneasily, restlessly, hysterically, tearfully,
    mournfully, sorrowfully, glumly, gloomily, dejectedly, forlornly, wistfully, longingly, wearily,
    sleepily, drowsily, hungrily, greedily, enviously, jealously, guiltily, sheepishly, shyly,
    timidly, bashfully, meekly, hesitantly, confidently, proudly, boldly, bravely, courageously,
    valiantly, heroically, fearlessly, defiantly, stoically, solemnly, somberly, sombrely,
    earnestly, thoughtfully, pensively, dreamily, blankly, quizzically, incredulously, skeptically,
    sceptically,
    # Bearing towards others
    politely, impolitely, courteously, rudely, respectfully, disrespectfully, graciously, cordially,
    warmly, affectionately, lovingly, amiably, amicably, sympathetically, compassionately,
    soothingly, reassuringly, encouragingly, approvingly, disapprovingly, admiringly,
    apologetically, humbly, obediently, dutifully, tactfully, coldly, icily, sternly, callously,
    arrogantly, haughtily, smugly, scornfully, contemptuously, disdainfully, dismissively,
    condescendingly, accusingly, menacingly, threateningly, nonchalantly, flippantly, seductively,
  ]

  # Those of them that one can deny without conceding the act.
  intent_adverb: [
    deliberately, intentionally, purposely, purposefully, knowingly, willfully, wilfully, wantonly,
    maliciously, fraudulently, deceitfully, dishonestly, accidentally, inadvertently, negligently,
    recklessly, unintentionally, unwittingly, unknowingly, voluntarily, willingly, secretly,
    covertly, forcibly
  ]

  # Adverbs that do not say how a thing was done.
  non_manner_adverb: [
    # Degree: "it did not rise significantly" leaves it open whether it rose at all.
    significantly, substantially, considerably, appreciably, noticeably, markedly, materially,
    measurably, greatly, hugely, enormously, massively, immensely, vastly, tremendously,
    dramatically, drastically, radically, fundamentally, slightly, marginally, partly, partially,
    largely, mostly, mainly, chiefly, primarily, principally, predominantly, fully, completely,
    totally, entirely, wholly, utterly, absolutely, highly, deeply, strongly, severely,
    terribly, awfully, sufficiently, adequately, unduly, excessively, equally, nearly,
    approximately, widely, extensively,
    # Success: what was not done properly may not have been done.
    properly, successfully, effectively, satisfactorily, appropriately,
    reliably, necessarily, readily, automatically,
    # Time and frequency
    initially, originally, formerly, subsequently, ultimately, lastly, firstly, secondly, thirdly,
    presently, momentarily, instantly, temporarily, permanently, indefinitely, briefly,
    simultaneously, concurrently, regularly, routinely, repeatedly, constantly, continually,
    continuously, consistently, periodically, intermittently, commonly, ordinarily, infrequently,
    hourly, daily, nightly, weekly, fortnightly, monthly, quarterly, yearly, annually, historically,
    traditionally,
    # Focus and comment
    only, merely, solely, simply, purely, exclusively, especially, particularly, specifically,
    personally, directly, indirectly, explicitly, expressly, respectively, additionally,
    alternatively, conversely, definitely, undoubtedly, evidently, naturally, literally,
    virtually, essentially, surprisingly, interestingly, importantly, ideally, seemingly, truly,
    differently, regrettably, thankfully,
    # Domain
    technically, legally, lawfully, officially, formally, politically, economically, financially,
    commercially, socially, physically, mentally, morally, medically, scientifically, statistically,
    theoretically, practically, locally, nationally, internationally, globally, internally,
    externally, publicly, privately, professionally
  ]

  # Words after which "still" is likely to mean "nevertheless".
  contrast_word: [but, however, although, though, despite, yet, nevertheless, nonetheless, albeit]

  # Words that make an amount of a phrase: "a few steps", "a small part".
  small_amount: [few, little, couple, handful, trickle, fraction, bit, small, slight, tiny, half, part]

  # Verbs that need a word of manner even with an object: "she took it badly".
  regarding_verb: [treat, regard, view, rate, word, phrase, take, like, want, need, mean, affect]

  # Verbs with which "well" gives a degree or an outcome: "she knows him well", "it sold well".
  faring_verb: [
    know, understand, remember, see, hear, wish, serve, suit, fit, sell, work, bode, sit, pay, live,
    sleep, eat
  ]

  # Verbs that resist the progressive.
  stative_verb: [
    # Thought and perception
    know, believe, understand, recognize, recognise, realize, realise, suppose, doubt, suspect,
    presume, reckon, remember, recall, recollect, forget, mean, intend, agree, disagree, concur,
    see, hear, perceive, notice,
    # Attitude
    want, wish, need, desire, like, dislike, love, hate, adore, detest, despise, loathe, abhor,
    prefer, admire, appreciate, envy, resent, pity, trust, distrust, mistrust, mind, care, value,
    cherish, respect, regret,
    # Possession and composition
    have, own, possess, belong, lack, owe, contain, include, comprise, consist, constitute, involve,
    encompass,
    # Being and seeming
    be, exist, seem, appear, resemble, sound, remain, suffice, matter, deserve, merit, cost, fit,
    suit,
    # Relations
    equal, exceed, outweigh, outnumber, differ, depend, entail, imply, signify, denote, indicate,
    concern, pertain, correspond, require, necessitate, preclude, tend, adjoin, abut,
  ]
  # Prepositions that need no object: "the day she came along".
  path_adverb: [along, around, by, over, through, past, across, inside, outside, aboard]
