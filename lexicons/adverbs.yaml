# Classes for presuppositions of manner adverbs and for verb aspect. Model-written.
format: 1
classes:
  # Adverbs that after a verb can only describe how the action was done.
  # Left out: degree, frequency, time, domain and comment adverbs, and those a verb needs ("well").
  manner_adverb: [
    truthfully, untruthfully, willingly, unwillingly,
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

  # Verbs that resist the progressive.
  stative_verb: [
    # Thought and perception
    know, believe, understand, recognize, recognise, realize, realise, suppose, doubt, suspect,
    presume, reckon, remember, recall, recollect, forget, mean, intend, agree, disagree, concur,
    see, hear, perceive,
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
