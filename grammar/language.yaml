# What tells English from other languages in a single sentence.
format: 1
classes:
  # Common words that no other widely written language shares.
  plainly_english_word: [
    the, and, that, this, these, those, what, why, who, whom, whose, how, when, where, which, with,
    without, you, your, his, our, their, they, them, she, it, its, did, does, have, has, were, from,
    been, being, would, should, could, might, must, not, "n't", there, about, because, after,
    before, while, again, still, any, some, only, too, into, than, then, if
  ]
  # Small words that the dictionary of nouns, verbs and adjectives may lack, and others may share.
  short_english_word: [
    a, an, i, we, he, me, my, us, him, her, of, to, in, on, at, by, for, as, or, but, so, no, is, am,
    are, was, be, do, had, can, will, may, up, all, both, each, every, per, via, ok, mr, mrs, ms, dr
  ]
  # The commonest small words of other languages in the Latin alphabet.
  foreign_word: [
    # German, Dutch and Scandinavian
    der, die, das, den, dem, des, ein, eine, und, ist, sind, nicht, ich, du, sie, wir, mein, meine,
    dein, wo, wer, wie, warum, hat, mit, auf, zu, von, het, een, ik, je, niet, mijn, waar, waarom,
    van, heeft, och, og, ikke, inte, jag, jeg, det, er, är, min, har,
    # French, Spanish, Portuguese and Italian
    le, la, les, un, une, de, et, est, il, elle, nous, vous, tu, mon, ma, mes, ne, pas, que, qui,
    où, pourquoi, dans, sur, avec, el, los, las, una, del, es, está, y, en, mi, su, se, por, con,
    qué, dónde, o, os, um, uma, da, não, meu, é, com, di, che, non, è, mio, mia, gli, perché, dove,
    # Polish, Czech, Turkish, Indonesian and Finnish
    nie, jest, się, w, na, z, gdzie, je, kde, bir, ve, bu, nerede, yang, dan, saya, tidak, ini, ja,
    ei, missä
  ]
