# Frames for shapes.py. {subject} and a verb's tag stand for the parts of one clause, and with a 2,
# of another. Any other slot takes an item of the list of that name.

questions:
  - "{wh} did {subject} {VB}?"
  - "{wh} did {subject} {VB}?"
  - "{wh} did {subject} {VB}?"
  - "{wh} {does} {subject} {VB}?"
  - "{wh} {does} {subject} {VB}?"
  - "{wh} {modal} {subject} {VB}?"
  - "{wh} {has} {subject} {VBN}?"
  - "{wh} {is} {subject} {VBG}?"
  - "why {denied} {subject} {VB}?"
  - "why did {subject} {adverb} {VB}?"
  - "why did {subject} not {VB}?"
  - "{wh} did {subject} {aspectual} {VBG}?"
  - "{wh} did {subject} {implicative} to {VB}?"
  - "{wh} did {subject} {VB} {subordinator} {statement2}?"
  - "{subordinator} {statement2}, {wh} did {subject} {VB}?"
  - "did {subject} {VB}?"
  - "did {subject} {VB} {particle}?"
  - "did {subject} {VB} or {VB2}?"
  - "did {subject} {VB} {subordinator} {statement2}?"
  - "{does} {subject} {VB}?"
  - "{does} {subject} {adverb} {VB}?"
  - "{denied} {subject} {VB}?"
  - "{modal} {subject} {VB}?"
  - "{has} {subject} {VBN}?"
  - "{has} {subject} {stopped} {VBG}?"
  - "how come {statement}?"
  - "who {VBD}?"
  - "who else {VBZ}?"

embeddings:
  - "{statement}."
  - "{statement} {particle}."
  - "{subject} {adverb} {VBZ}."
  - "{subject} {denied} {VB} {particle}."
  - "{subject} {modal} {VB}."
  - "{subject} {stopped} {VBG}."
  - "{subject} {stopped} {VBG}."
  - "{subject} {stops} {VBG}."
  - "{subject} {denied} {aspectual} {VBG}."
  - "{subject} {modal} {implicative} to {VB}."
  - "{person} {knew} that {statement}."
  - "{person} {knew} {statement}."
  - "{person} {knew} {wh} {statement}."
  - "{person} {knew} who {VBD}."
  - "{person} didn't {know} that {statement}."
  - "did {person} {know} that {statement}?"
  - "does {person} {know} {wh} {statement}?"
  - "do you {know} {statement}?"
  - "it {copula} {comment} that {statement}."
  - "is it {comment} that {statement}?"
  - "that {statement} {upset} {person}."
  - "the fact that {statement} {upset} {person}."
  - "it {copula} {subject} {relative} {VBD}."
  - "was it {subject} {relative} {VBD}?"
  - "what {upset} {person} was that {statement}."
  - "what {subject} did was {VB}."
  - "only {subject} {VBZ}."
  - "even {subject} {VBD}."
  - "{quantifier} {VBD}."
  - "did {quantifier} {VB}?"
  - "{quantifier} who {VBD} {VBD2}."
  - "{statement} {subordinator} {statement2}."
  - "{subordinator} {statement}, {statement2}."
  - "if {statement}, {subject2} {modal} {VB2} {particle}."
  - "if {subject} had {VBN}, {subject2} would have {VBN2}."
  - "had {subject} {VBN}, {subject2} would not have {VBN2}."
  - "{statement} {conjunction} {statement2}."
  - "{statement}, {conjunction} {statement2}."
  - "either {statement} or {statement2}."
  - "{subject} {VBD} and {VBD2}."
  - "{subject} {VBD} {preposition} {VBG2}."
  - "{person}, who {VBD}, {VBD2}."
  - "{person}, did {subject} {VB}?"
  - "{false_start} — {statement}."
  - "{false_start} — {wh} did {subject} {VB}?"

phrases:
  - "{wh} {was} {thing}?"
  - "{wh} {was} the {event} of {place}?"
  - "{wh} {was} {thing} {adjective}?"
  - "{was} {thing} {still} {adjective}?"
  - "{was} {thing} {still} {adjective}?"
  - "who else {was} {where}?"
  - "who {was} {where}?"
  - "was {person} {where}?"
  - "how many {kin}s were there {where}?"
  - "which {kin} {VBD}?"
  - "what {was} {thing} made of?"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "{framed}"
  - "did {person} {succeed} {VBG}?"
  - "did {person} {do} while {VBG}?"
  - "did {person} meet {name}, whose {kin} had {VBN}?"
  - "did {thing}, {participle} in {place}, {VB}?"
  - "is {person} as {adjective} a {kin} as {name}?"
  - "is {person} {comparative} {kin} than {name}?"
  - "did {person} {VB} {about} {number} {unit}?"
  - "did {person} {cite} {document} {reference}?"
  - "why did {person} {deal_with} {body}?"

framed:
  - "{plain}."
  - "{plain}."
  - "{plain}."
  - "{plain}."
  - "{plain}."
  - "if {plain}, {statement2}."
  - "if {plain}, {subject2} {modal} {VB2}."
  - "{statement2} if {plain}."
  - "{hedge} {plain}."
  - "{hedge} {plain}."
  - "is it {comment} that {plain}?"
  - "did {person} {know} that {plain}?"
plain:
  - "{person} {succeeded} {VBG}"
  - "{person} {did} while {VBG}"
  - "{thing} {was} {still} {adjective}"
  - "{thing} {was} {still} {adjective}"
  - "{owner} {subject_noun} {VBP}"
  - "{owner} {subject_noun} {VBP}"
  - "{quantifier} {VBD}"
  - "not {every} {VBD}"
  - "{person} met {name}, whose {kin} had {VBN}"
  - "{name}, whose {kin} {VBZ}, {did}"
  - "{thing}, {participle} in {place}, {VBD}"
  - "{person} {linking} as {adjective} a {kin} as {name}"
  - "{person} {was} {comparative} {kin} than {name}"
  - "{person} {has_one} a {thing_noun} {conjunction} {no} {thing_noun}"
  - "{person} {has_one} {no} {thing_noun} {conjunction} {article} {thing_noun} {was} {adjective}"
  - "{subject} {VBD} {about} {number} {unit}"
  - "{thing} {measured} {about} {number} {unit}"
  - "{person} {dealt_with} {body}"
  - "{body} {VBD}"
  - "what {upset} {thing} {was} a {thing_noun}"
  - "what {upset} the {kin}s {copula} {thing}"
  - "what {person} {dealt_with} {copula} {thing}"
  - "it {copula} {thing} that {person} {dealt_with}"
  - "{person} {was} the one who {VBD}"
  - "{person} {was} the one {preposition_of} whom {subject} {VBD}"
  - "we {VBP} and {VBP2}"
  - "{person} {recalls} {name} {VBG}"

statement: ["{subject} {VBD}", "{subject} {VBD}", "{subject} {VBZ}", "{subject} {VBZ}", "{subject} {has} {VBN}", "{subject} {is} {VBG}"]

# For a singular subject, and for a plural one.
agreeing:
  does: [does, do]
  has: [has, have]
  is: [is, are]
  stops: [stops, stop]

person: ["{name}", "{name}", "{name}", "{surname}", "{name} {surname}", "{title} {surname}", "{name}'s {kin}", "{name}'s {kin}", "her {kin}", "the {kin}", "she", "he"]
quantifier: ["both {name} and {name}", "neither {name} nor {name}", "both {kin}s", "neither {kin}", "all three {kin}s", "all the {kin}s", "some {kin}s", "every {kin}", "no {kin}", "another {kin}", "none of the {kin}s"]
title: [Mr., Ms., Mrs., Dr., Mr, Dr, Sgt., Det., Lt., Capt., Prof., Officer, Judge, Nurse]
kin: [sister, brother, aunt, lawyer, doctor, neighbour, guard, nurse, coach, cook, judge, driver, tenant, pilot, clerk, guest, partner, friend, dog, agent]
article: [the, the, the, the, your, her, my, his, our, their, that, this]
plural_article: [the, the, "", "", "", your, their, those, some]
wh: [why, why, why, when, when, how, where]
modal: [will, would, can, could, should, might, must, "won't", "can't"]
denied: ["didn't", "didn't", "wouldn't", "couldn't"]
adverb: [still, also, never, only, really, finally, always, no longer, just, even, suddenly]
particle: [again, again, too, too, as well, anymore, yesterday, last year, instead]
aspectual: [stop, stop, quit, keep, start, begin, continue, finish, resume, give up, regret, remember, avoid]
stopped: [stopped, stopped, quit, kept, started, continued, finished, resumed, ceased, regretted, denied]
implicative: [manage, fail, forget, remember, bother, refuse, decide, happen, dare, continue]
know: [know, realize, realise, notice, regret, forget, remember, discover, admit, think, say, mind, recall, doubt, care, find out]
knew: [knew, knows, realized, realises, noticed, regrets, forgot, remembers, learned, thinks, believes, claims, hopes, doubts, wonders, suspects, is aware, was glad, is sorry, found out]
comment: [odd, "true", sad, likely, surprising, a pity, a shame, possible, strange, the case]
copula: [is, was, was, "isn't", "wasn't", might be, might have been]
upset: [upset, surprised, worries, annoyed, bothers, shocked, pleased, amazes]
relative: [who, that]
subordinator: [before, after, when, while, because, if, if, since, until, unless, although]
conjunction: [and, and, but, or, so]
preposition: [before, after, without, by, while, despite]
false_start: [I think, and did you, so when, was it, we were, "I don't", let me, and the, do you, it was a]

thing: ["{article} {thing_noun}"]
thing_noun: [door, gate, pump, bridge, lease, boat, shop, alarm, garden, lift, well, safe, road, window, contract, kiln, van, clock, pool, roof, ferry, lamp, report, will, ring, file]
subject_noun: ["{kin}s", cats, bees, plants, clocks, birds, pipes, shoes, bells, horses, lights]
owner: ["{name}'s", "my {kin}'s", "the {kin}'s", "your {kin}'s", our, "{surname}'s"]
event: [siege, fall, founding, treaty, battle, capture, fire, council, sack, start, end]
place: [Lisbon, York, Peru, Ohio, Kenya, Quebec, Scotland, Madrid, Japan, Boston, Ireland, Wales, Texas, India, America, Canada]
body: ["the {institution} of {place}", "the {institution} of {place}", "{surname} {company}", "the {place} {institution}", "{surname} & {surname}"]
institution: [Bank, University, Church, Museum, Council, Ministry, Parliament, Library, Court, Society]
company: [Ltd, Inc., Mfg. Co., Corp., Holdings, Bros., Motors, LLC, Bank, Insurance]
adjective: [open, closed, broken, good, wet, cold, empty, late, sound, safe, fine, clean, bad, fast, shut, free, ready, light, dry]
comparative: [a better, a worse, a faster, a more careful, an older, a kinder]
still: [still, still, "", "", again, no longer, not, also]
was: [was, is, was, is, "wasn't", "isn't"]
linking: [is, was, is not, "wasn't", might be]
where: [there, there, here, at home, in the room, present, outside, "in {place}", "with {name}"]
participle: [built, signed, made, found, sold, opened, bought, printed, repaired]
succeeded: [succeeded in, insisted on, apologised for, persisted in, refrained from, went back to, got away with, "didn't succeed in", might succeed in, confessed to]
succeed: [succeed in, insist on, apologise for, persist in, refrain from, go back to, confess to]
did: [slept, fell, sang, smoked, laughed, waited, called, slipped, "didn't sleep", might fall]
do: [sleep, fall, sing, smoke, laugh, wait, call, slip]
every: ["all {kin}s", "all the {kin}s", "every {kin}", "many {kin}s", everyone]
has_one: [has, had, owns, bought, needs]
"no": ["no", "no", a, not a]
about: [approx., approx., about, ca., roughly, over, at least]
number: ["3", "12", "25", "60", "90", "400", "2.5", "1,200", ten]
unit: [litres, miles, times, hours, metres, tons, pounds, days, ft. of rope, lbs. of salt]
measured: [held, weighed, measured, cost, lasted, ran, took]
cite: [cite, read, sign, change, delete, see]
document: [paragraph, clause, page, fig., para., Exhibit, section, "no."]
reference: ["4", "17", "[9]", "[31]", "(b)", "2(a)"]
deal_with: [sue, join, leave, call, visit, pay, buy, sell]
dealt_with: [sued, joined, left, called, visited, paid, bought, sold, wants, needs]
preposition_of: [for, with, to, from, against]
recalls: [recalls, remembers, saw, resents, "doesn't recall"]
hedge: [maybe, perhaps, it is not the case that, it might be that, it is possible that, I doubt that, she said that]

# Verbs that look like another verb's past tense, an adjective or a preposition, with what may follow.
lookalikes:
  - found|the company|a school|the city|it|the club in 1990|her own firm|the party|a colony
  - found|the museum|the band|a charity|the journal|the town|that church
  - like|jazz|it|fish|the film|school|him|cats|swimming|her job|coffee|poetry|milk
  - like|music|them|the idea|chess|to cook|winter|art so much|football
  - lay|eggs|the carpet|the table|bricks
  - saw|the plank in half|through the bars|the logs
  - fell|the oak|the trees|so many pines
  - wound|the guard|him|two soldiers
  - ground|the planes|the fleet|her son
  - bore|the audience|a hole|you
  - back|the plan|down|out|the other side
  - down|the drink|the jet
  - up|the price|the dose
  - near|the coast|completion
  - last|so long||a week
  - long|for home|to leave
  - mean|that|so much|trouble
  - close||the shop|early|down
  - open||the door|late|a branch
  - clean|the room|up|windows
  - clear|the table||customs
  - free|the prisoners|him
  - lower|prices|the flag|the rent
  - better|the record|himself
  - slow|down||growth
  - warm|up|the soup
  - cool||down|the engine
  - dry|out||the dishes
  - empty|the safe||the bins
  - own|a car|land|the house|slaves
  - fine|the bank|him|drivers
  - total|the car|the bills
  - live|there|alone|in town
  - matter||so much|to you
  - please|the crowd|her
  - present|the award|evidence
  - object||to the plan
  - second|the motion
  - short|the stock|out
  - smooth|the sheets|things over
  - narrow||the search
  - complete|the form|school
  - correct|the error|him
  - separate||the twins
  - secure|the loan|funding
  - faint||at work
  - even|the score
  - round|the corner|up the cattle
  - idle||the plant
  - rear|sheep|the children
  - leave||town|home|work early
