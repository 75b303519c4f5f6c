format: 1
classes:
  # Sounds that fill a pause.
  filler: [uh, um, uhm, umm, er, erm, ah, hmm, mm]
  # Typed laughter, which is left out where it ends a sentence.
  laughter: [lol, lols, lolz, lmao, rofl, haha, hahaha, hehe, hehehe]
  # Phrases that say nothing when commas set them off.
  aside: [
    you know, i mean, you see, like, well, i guess, i think, i believe, i suppose, i take it,
    of course, by the way, please, if you will, if you would, if you know, if you recall,
    however, for example, for instance, in fact, so to speak
  ]
  # Forms of address that need no name.
  address: [
    sir, madam, "ma'am", doctor, doc, your honor, your honour, counsel, counselor, officer,
    detective, judge, professor, miss, ladies and gentlemen, folks, guys, my friend, my lord
  ]
  # Tags that turn a statement into a question, besides those such as "didn't you".
  invariant_tag: [
    right, correct, "true", okay, ok, yes, no, huh, eh, fair, fair enough, agreed, or not, all right
  ]
  # The last word of "isn't that right", "is that fair" and so on.
  confirming_word: [
    right, correct, "true", so, fair, accurate, a fact, the case, it, fair to say, your testimony,
    a fair statement
  ]
  # Labels of who speaks, at the start of a line.
  speaker_label: [question, answer]
  # Adverbs that tie a sentence to its surroundings, and are left out of what it takes for granted.
  discourse_adverb: [
    well, so, then, anyway, anyhow, however, therefore, thus, hence, moreover, furthermore,
    nevertheless, nonetheless, meanwhile, besides, instead, indeed, actually, honestly, frankly,
    basically, obviously, certainly, surely, also, please, exactly, precisely, though, okay, ok,
    yes, yeah, oh, unfortunately, fortunately, luckily, sadly, finally, eventually, really, even,
    otherwise, likewise, similarly, consequently, accordingly, rather
  ]
  # Discourse adverbs that have another meaning after the verb: "slept well", "did so".
  postverbal_adverb: [well, so, then, exactly, precisely, honestly, frankly, otherwise, rather]
  # Phrases that tie a sentence to its surroundings.
  discourse_phrase: [
    in fact, of course, by the way, for example, for instance, in any event, in any case, after all,
    on the other hand, in other words, at least, in addition, as a matter of fact, in the world,
    on earth, the hell, the heck, all right, in the first place, as a result, in short, at all,
    as you know, as we know, as i said, as i say, as you said, by any chance,
    as far as i recall, as far as i know, as far as i can remember, to be honest, so to speak,
    with all due respect, in summary, in summary form, in brief, to be fair, to be clear,
    "in one's life", if you had to guess, if you know, if you recall, if you remember, if i may ask,
    "for * 's sake"
  ]
  # Words that join a statement to the one before, where a question word may follow.
  opener: [and, but, so, or, now, well, then, okay, ok]
  # These end a question without offering anything else.
  closing_alternative: [or not, or what, or anything, or anything like that]
  # The subjects of a tag question.
  tag_subject: [i, you, he, she, it, we, they, there, that, this]
  # Words whose repetition is a stumble.
  never_doubled: [the, a, an, i, we, he, she, they, of, and, but, my, your, his, their, with, did]
  # Words that an aside can follow or precede only by interrupting a clause.
  binds_forward: [
    the, a, an, of, to, in, for, with, and, but, or, that, is, was, are, were, have, has, had, did,
    do, i, we, they, he, she, my, your, his, their
  ]
  # Words that go on with the clause before an aside.
  binds_backward: [that, to, of, whether, is, was, are, were, has, had]
  # Words which show that a question with "or" may be answered "neither".
  open_question_cue: [
    any, anyone, anybody, anything, ever, not, either, other, otherwise, something, so, else, more,
    less, whatever
  ]

tables:
  # Contractions typed without their apostrophe, where that spells no other word.
  typed_contractions: {
    whats: "what's", wheres: "where's", whos: "who's", hows: "how's", thats: "that's",
    theres: "there's", dont: "don't", doesnt: "doesn't", didnt: "didn't", isnt: "isn't",
    arent: "aren't", wasnt: "wasn't", werent: "weren't", hasnt: "hasn't", havent: "haven't",
    hadnt: "hadn't", couldnt: "couldn't", wouldnt: "wouldn't", shouldnt: "shouldn't", im: "i'm",
    ive: "i've", youre: "you're", theyre: "they're", youve: "you've"
  }
