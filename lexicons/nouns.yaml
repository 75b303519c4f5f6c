# Noun classes: singular lemmas, each listed by its dominant sense. Model-written.
format: 1
classes:
  # Nouns that normally cannot take "a". Nouns that are commonly countable too are left out.
  mass_noun: [
    # Countable in some uses, but never wrong without an article
    coffee, tea, experience, talent, demand, rent, medication, medicine, pay, credit, care,
    treatment, service, wind, land, dandruff, work, pain, willpower, arithmetic, troponin, aid,
    support, control, power, consent, damage, blame, praise, guilt,
    content, therapy, surgery, beauty, chalk, detergent, solace, justice, aggression, simplicity, love, terror, relief, siding,
    # Information and language
    evidence, information, info, advice, knowledge, testimony, research, news, data, feedback,
    gossip, hearsay, intelligence, propaganda, publicity, advertising, coverage, correspondence,
    documentation, paperwork, literature, poetry, prose, fiction, nonfiction, music, jazz, slang,
    jargon, terminology, punctuation, handwriting, mail, spam, misinformation, disinformation,
    nonsense, guidance, input, footage, imagery, folklore, trivia, wording, pornography, graffiti,
    artwork, homework, coursework,
    # Law and wrongdoing
    litigation, legislation, custody, bail, probation, parole, imprisonment, incarceration,
    negligence, malpractice, misconduct, perjury, treason, arson, bribery, blackmail, extortion,
    espionage, sabotage, vandalism, terrorism, harassment, discrimination, corruption, violence,
    brutality, wrongdoing, manslaughter, libel, malice, guilt, innocence, immunity, compliance,
    enforcement, consent, permission, contempt, alimony, restitution, compensation, jurisprudence,
    surveillance, supervision, oversight, censorship, slavery, piracy, trafficking, smuggling,
    laundering, retaliation, intimidation, coercion, duress, leniency, clemency, admissibility,
    confidentiality, privacy, secrecy, anonymity, contraband,
    # Money and work
    money, cash, wealth, poverty, funding, financing, spending, insurance, inflation, unemployment,
    employment, commerce, banking, accounting, marketing, manufacturing, tourism, labor, labour,
    pay, overtime, welfare, aid, assistance, help, support, maintenance, upkeep, housework,
    teamwork, manpower, staffing, productivity, profitability, liquidity, prosperity, austerity,
    taxation, postage, ownership, leadership, management, expertise, training, schooling, tuition,
    counseling, counselling, planning, parking, shopping, shipping, housing, lodging,
    transportation, transport, traffic, freight, cargo, consumption, revenue, collateral,
    # Collections of things
    furniture, equipment, software, hardware, firmware, malware, machinery, luggage, baggage,
    clothing, apparel, attire, underwear, footwear, lingerie, jewelry, jewellery, merchandise, gear,
    ammunition, ammo, artillery, weaponry, cutlery, crockery, silverware, pottery, stationery,
    bedding, laundry, linen, plumbing, wiring, lighting, heating, packaging, scaffolding,
    upholstery, garbage, trash, rubbish, litter, junk, debris, rubble, wreckage, waste, sewage,
    stuff, scenery, foliage, vegetation, wildlife, livestock, poultry, infrastructure, makeup,
    paraphernalia, memorabilia,
    # Foods and drinks
    water, milk, juice, wine, alcohol, liquor, booze, food, bread, toast, butter, margarine, cheese,
    cream, yogurt, yoghurt, meat, beef, pork, bacon, ham, mutton, veal, venison, seafood, rice,
    pasta, spaghetti, flour, dough, wheat, barley, corn, oatmeal, sugar, salt, honey, syrup,
    vinegar, ketchup, mustard, mayonnaise, gravy, soup, garlic, ginger, cinnamon, parsley, spinach,
    broccoli, lettuce, celery, popcorn, caffeine, cholesterol, gluten, nutrition,
    # Materials and substances
    air, oxygen, hydrogen, nitrogen, helium, carbon, dioxide, monoxide, methane, ozone, chlorine,
    calcium, sodium, potassium, sulfur, sulphur, uranium, plutonium, mercury, gold, silver, copper,
    steel, aluminum, aluminium, zinc, brass, coal, charcoal, oil, petroleum, gasoline, petrol,
    diesel, gas, fuel, wood, timber, lumber, plywood, firewood, cardboard, concrete, cement,
    asphalt, gravel, granite, sand, soil, dirt, mud, dust, clay, grass, hay, moss, cotton, wool,
    silk, leather, nylon, denim, asbestos, ink, glue, paint, soap, shampoo, toothpaste, bleach,
    grease, smoke, steam, soot, lava, blood, sweat, saliva, urine, semen, mucus, flesh, fur, hair,
    fat, flab, cartilage, marrow, enamel, bile, phlegm, pus, earwax,
    skin, tobacco, nicotine, cocaine, heroin, marijuana, cannabis, methamphetamine, morphine,
    insulin, dynamite, gunpowder,
    # Nature and physics
    weather, rain, snow, ice, sleet, hail, fog, frost, thunder, lightning, sunshine, sunlight,
    moonlight, daylight, darkness, heat, warmth, humidity, moisture, rainfall, precipitation,
    electricity, energy, gravity, radiation, friction, momentum, magnetism, pollution, smog,
    contamination, erosion, flooding, warming, deforestation, photosynthesis, evolution,
    biodiversity, nature, bandwidth, storage, gunfire,
    # Health
    health, fitness, hygiene, healthcare, care, sleep, fatigue, exhaustion, hunger, thirst,
    starvation, malnutrition, obesity, diabetes, asthma, arthritis, pneumonia, influenza, flu,
    malaria, measles, tuberculosis, hepatitis, leukemia, leukaemia, dementia, autism, epilepsy,
    schizophrenia, insomnia, nausea, diarrhea, diarrhoea, acne, amnesia, hypertension, inflammation,
    bleeding, dizziness, blindness, deafness, eyesight, chemotherapy, anesthesia, anaesthesia,
    rehabilitation, fertility, mortality, longevity, sanity, insanity, consciousness, stamina,
    puberty,
    # Feelings
    fury, anger, rage, wrath, happiness, sadness, joy, grief, sorrow, despair, anguish, distress,
    misery, suffering, loneliness, boredom, excitement, enthusiasm, optimism, pessimism, pride,
    shame, remorse, envy, jealousy, greed, lust, hatred, hostility, resentment, bitterness, disgust,
    dismay, disbelief, astonishment, amazement, awe, admiration, gratitude, respect, affection,
    compassion, empathy, sympathy, mercy, confidence, trust, distrust, faith, morale, anxiety,
    stress, confusion, curiosity, satisfaction, dissatisfaction, enjoyment, fun, bliss, nostalgia,
    indignation, skepticism, scepticism, apathy, laughter, applause, praise, encouragement,
    # Qualities
    courage, bravery, cowardice, patience, impatience, honesty, dishonesty, integrity, dignity,
    loyalty, generosity, kindness, cruelty, humility, modesty, arrogance, ignorance, stupidity,
    wisdom, creativity, charisma, humor, humour, sarcasm, competence, incompetence, diligence,
    perseverance, persistence, resilience, determination, discretion, caution, credibility,
    reliability, accuracy, precision, clarity, validity, legitimacy, authenticity, relevance,
    importance, significance, fairness, transparency, accountability, flexibility, stability,
    instability, efficiency, effectiveness, mobility, visibility, availability, eligibility,
    popularity, fame, prestige, maturity, sincerity, hospitality, willingness, unwillingness,
    reluctance, readiness, awareness,
    # States and conditions
    safety, security, peace, chaos, turmoil, unrest, mayhem, havoc, warfare, bloodshed, destruction,
    harm, damage, trouble, luck, progress, growth, attention, access, independence, autonomy,
    sovereignty, liberty, freedom, equality, diversity, unity, solidarity, harmony, cooperation,
    participation, involvement, interference, opposition, resistance, recognition, approval,
    disapproval, scrutiny, leverage, leeway, clout, conduct, behavior, behaviour, etiquette,
    leisure, recreation, entertainment, travel, solitude, isolation, homelessness, literacy,
    adulthood, parenthood, motherhood, citizenship, immigration, congestion, conservation,
    prevention, protection, neglect, heritage, hindsight, foresight, logic, reasoning,
    # Fields, doctrines and pastimes
    mathematics, math, maths, algebra, geometry, calculus, physics, chemistry, biology, geology,
    geography, astronomy, economics, psychology, psychiatry, sociology, anthropology, archaeology,
    linguistics, genetics, engineering, architecture, agriculture, farming, mining, aviation,
    journalism, photography, politics, diplomacy, capitalism, socialism, communism, fascism,
    feminism, racism, sexism, nationalism, extremism, activism, globalization, globalisation,
    soccer, tennis, golf, hockey, rugby, chess, poker, yoga, boxing, swimming, fishing, hunting,
    camping, gardening, cooking, gambling, smoking, magic,
  ]

  # Nouns without a plural -s that take a plural verb.
  plural_noun: [
    people, police, cattle, personnel, clergy, folk, townsfolk, kinfolk, vermin, gentry,
    townspeople, salespeople, businesspeople, laypeople,
  ]

  # Singular nouns that may take a plural verb: "the staff leave early".
  collective_noun: [
    staff, crew, team, family, jury, crowd, audience, couple, public, class, band, cast, gang,
    majority, minority, rest, media, press, management, youth, data, population, pair
  ]
  # Nouns for a person.
  person_noun: [
    # General
    person, man, woman, boy, girl, child, kid, baby, infant, toddler, teenager, teen, adolescent,
    youngster, adult, guy, lady, gentleman, fellow, lad, dude, individual, stranger, foreigner,
    newcomer, elder, retiree, pensioner, people,
    # Kin and partners
    mother, father, parent, mom, mum, dad, mommy, mummy, daddy, mama, papa, son, daughter, brother,
    sister, sibling, twin, husband, wife, spouse, partner, fiance, fiancee, fiancé, fiancée, bride,
    groom, widow, widower, orphan, uncle, aunt, nephew, niece, cousin, grandmother, grandfather,
    grandparent, grandma, grandpa, granny, grandson, granddaughter, grandchild, stepmother,
    stepfather, stepson, stepdaughter, stepchild, stepbrother, stepsister, mother-in-law,
    father-in-law, brother-in-law, sister-in-law, son-in-law, daughter-in-law, godfather, godmother,
    relative, ancestor, descendant, heir, boyfriend, girlfriend, lover, mistress, ex, ex-wife,
    ex-husband,
    # Social roles
    friend, buddy, pal, companion, acquaintance, neighbor, neighbour, roommate, flatmate, classmate,
    teammate, colleague, coworker, co-worker, associate, ally, enemy, rival, opponent, guest, host,
    hostess, visitor, tourist, traveler, traveller, passenger, pedestrian, commuter, motorist,
    cyclist, resident, inhabitant, citizen, immigrant, migrant, refugee, villager, tenant, landlord,
    landlady, homeowner, owner, customer, client, consumer, buyer, seller, shopper, user,
    subscriber, member, participant, volunteer, donor, recipient, patient, survivor, caller, reader,
    viewer, listener, spectator, bystander, observer, follower, supporter, critic, hero, heroine,
    idiot, fool, liar, genius, expert, specialist, beginner, amateur, mentor, successor,
    predecessor, applicant, taxpayer, borrower, slave,
    # Law
    judge, magistrate, juror, foreman, foreperson, lawyer, attorney, counsel, counselor, counsellor,
    barrister, solicitor, advocate, prosecutor, defender, paralegal, notary, bailiff, clerk,
    stenographer, defendant, plaintiff, petitioner, respondent, appellant, appellee, claimant,
    complainant, litigant, deponent, declarant, affiant, witness, eyewitness, victim, suspect,
    accuser, accomplice, conspirator, informant, whistleblower, offender, perpetrator, criminal,
    felon, convict, prisoner, inmate, detainee, hostage, fugitive, thief, robber, burglar, murderer,
    killer, assassin, rapist, attacker, assailant, shooter, gunman, kidnapper, intruder, smuggler,
    terrorist, gangster, arbitrator, mediator, examiner, coroner, executor, trustee, guardian,
    beneficiary, debtor, creditor, testator, decedent,
    # Police and military
    officer, policeman, policewoman, cop, constable, detective, investigator, inspector, sheriff,
    deputy, marshal, trooper, warden, guard, bodyguard, agent, spy, soldier, sailor, veteran,
    sergeant, lieutenant, captain, colonel, admiral, corporal, commander, warrior, fighter, rebel,
    militant, firefighter, fireman, paramedic, dispatcher, lifeguard,
    # Government and religion
    president, king, queen, prince, princess, emperor, empress, monarch, duke, duchess, sultan,
    ruler, dictator, chancellor, premier, minister, senator, congressman, congresswoman,
    representative, legislator, lawmaker, politician, governor, mayor, councillor, councilor,
    councilman, commissioner, ambassador, diplomat, envoy, delegate, official, candidate, nominee,
    voter, activist, protester, demonstrator, lobbyist, leader, chief, spokesman, spokeswoman,
    spokesperson, aide, adviser, advisor, pope, bishop, archbishop, priest, pastor, preacher, vicar,
    chaplain, rabbi, imam, monk, nun, missionary, prophet, saint,
    # Business
    boss, employer, employee, worker, manager, supervisor, director, executive, ceo, chairman,
    chairwoman, chairperson, founder, entrepreneur, businessman, businesswoman, investor,
    shareholder, banker, broker, trader, dealer, merchant, vendor, salesman, saleswoman,
    salesperson, accountant, auditor, bookkeeper, treasurer, analyst, consultant, contractor,
    administrator, coordinator, organizer, organiser, secretary, assistant, receptionist, cashier,
    teller, intern, apprentice, trainee, realtor, recruiter, shopkeeper,
    # Health, science and education
    doctor, physician, surgeon, nurse, midwife, dentist, pharmacist, therapist, psychiatrist,
    psychologist, pediatrician, paediatrician, cardiologist, neurologist, oncologist, radiologist,
    pathologist, chiropractor, veterinarian, caregiver, scientist, researcher, physicist, chemist,
    biologist, geologist, astronomer, mathematician, economist, historian, philosopher,
    archaeologist, scholar, inventor, explorer, astronaut, engineer, architect, programmer,
    developer, technician, teacher, professor, lecturer, instructor, tutor, dean, headmaster,
    librarian, student, pupil, graduate, undergraduate, freshman,
    # Arts, media and sport
    author, writer, novelist, poet, playwright, editor, journalist, reporter, correspondent,
    columnist, commentator, blogger, presenter, announcer, interviewer, narrator, speaker,
    translator, interpreter, photographer, artist, painter, sculptor, designer, actor, actress,
    comedian, performer, dancer, singer, rapper, musician, composer, songwriter, pianist, guitarist,
    drummer, conductor, producer, filmmaker, celebrity, magician, clown, player, athlete, coach,
    trainer, referee, umpire, quarterback, goalkeeper, striker, footballer, golfer, boxer, wrestler,
    swimmer, runner, rider, champion, winner, loser, contestant,
    # Trades and services
    driver, chauffeur, trucker, pilot, attendant, mechanic, plumber, electrician, carpenter,
    builder, welder, laborer, labourer, miner, farmer, rancher, fisherman, hunter, shepherd,
    gardener, butcher, baker, chef, cook, waiter, waitress, bartender, barista, barber, hairdresser,
    stylist, tailor, jeweler, jeweller, florist, janitor, caretaker, housekeeper, maid, butler,
    servant, nanny, babysitter, porter, doorman, courier, messenger, postman, mailman, operator,
  ]

  # Nouns for an animal.
  animal_noun: [
    animal, pet, mammal, dog, puppy, cat, kitten, horse, pony, donkey, mule, cow, bull, calf, ox,
    cattle, pig, sheep, lamb, goat, rabbit, hamster, mouse, rat, squirrel, beaver, otter, raccoon,
    skunk, badger, hedgehog, fox, wolf, coyote, bear, panda, lion, tiger, leopard, cheetah, deer,
    moose, elk, bison, buffalo, camel, llama, elephant, giraffe, zebra, rhino, hippo, monkey, ape,
    gorilla, chimpanzee, kangaroo, koala, whale, dolphin, walrus, bird, chicken, hen, rooster, duck,
    goose, swan, pigeon, crow, sparrow, parrot, owl, eagle, hawk, falcon, penguin, ostrich, peacock,
    fish, shark, salmon, trout, goldfish, eel, octopus, squid, jellyfish, crab, lobster, snail,
    reptile, snake, lizard, turtle, tortoise, crocodile, alligator, frog, toad, dinosaur, insect,
    ant, bee, wasp, mosquito, butterfly, moth, beetle, cockroach, flea, caterpillar, spider,
    scorpion, worm,
  ]

  # The members of place_noun that take "in" rather than "at".
  enclosing_place_noun: [
    # Rooms
    room, kitchen, bedroom, bathroom, restroom, washroom, basement, cellar, attic, garage, hall,
    hallway, corridor, lobby, foyer, lounge, closet, pantry, classroom, courtroom, ballroom,
    boardroom, auditorium, cafeteria, lab, laboratory, studio, office, ward, cell, suite, stairwell,
    elevator,
    # Buildings
    building, house, apartment, condo, cottage, cabin, hut, mansion, shed, barn, tent, tower,
    castle, palace, warehouse, greenhouse, dormitory, prison, jail, dungeon, bunker,
    # Settlements and territories
    city, town, village, suburb, neighborhood, neighbourhood, district, borough, county, parish,
    province, territory, region, area, zone, country, kingdom, empire, colony, homeland, hometown,
    countryside, slum, ghetto, municipality, township, world,
    # Open areas
    garden, yard, backyard, courtyard, driveway, alley, park, field, meadow, pasture, orchard,
    vineyard, forest, jungle, desert, wilderness, valley, canyon, cave, tunnel, swamp, marsh, ditch,
    ocean, pond,
  ]

  # Nouns for a building, room or area.
  place_noun: [
    room, kitchen, bedroom, bathroom, restroom, washroom, basement, cellar, attic, garage, hall,
    hallway, corridor, lobby, foyer, lounge, closet, pantry, classroom, courtroom, ballroom,
    boardroom, auditorium, cafeteria, lab, laboratory, studio, office, ward, cell, suite, stairwell,
    elevator, building, house, apartment, condo, cottage, cabin, hut, mansion, shed, barn, tent,
    tower, castle, palace, warehouse, greenhouse, dormitory, prison, jail, dungeon, bunker, city,
    town, village, suburb, neighborhood, neighbourhood, district, borough, county, parish, province,
    territory, region, area, zone, country, kingdom, empire, colony, homeland, hometown,
    countryside, slum, ghetto, municipality, township, world, garden, yard, backyard, courtyard,
    driveway, alley, park, field, meadow, pasture, orchard, vineyard, forest, jungle, desert,
    wilderness, valley, canyon, cave, tunnel, swamp, marsh, ditch, ocean, pond,
    # Places that take "at", "on" or more than one preposition
    place, location, site, spot, venue, destination, address, home, residence, headquarters,
    workplace, school, college, university, campus, kindergarten, library, museum, gallery, theater,
    theatre, cinema, church, chapel, cathedral, temple, mosque, synagogue, monastery, shrine,
    cemetery, graveyard, hospital, clinic, pharmacy, morgue, courthouse, embassy, consulate, store,
    shop, supermarket, mall, market, bakery, bookstore, salon, restaurant, cafe, café, diner, bar,
    pub, tavern, nightclub, casino, hotel, motel, inn, hostel, resort, spa, gym, stadium, arena,
    playground, pool, zoo, camp, campsite, factory, mill, refinery, quarry, farm, ranch, plantation,
    station, airport, terminal, port, harbor, harbour, dock, pier, marina, checkpoint, border,
    entrance, intersection, junction, street, road, avenue, highway, freeway, motorway, lane, path,
    trail, sidewalk, bridge, plaza, porch, balcony, patio, terrace, roof, lawn, beach, coast, shore,
    island, peninsula, continent, mountain, hill, cliff, volcano, lake, river, creek, canal, bay,
    sea, reservoir, battlefield,
  ]

  # Nouns for a body of people that acts as one.
  organisation_noun: [
    organization, organisation, company, corporation, firm, business, enterprise, startup,
    subsidiary, conglomerate, manufacturer, retailer, insurer, airline, bank, agency, bureau,
    department, ministry, government, administration, regime, cabinet, parliament, congress, senate,
    legislature, council, committee, subcommittee, commission, board, panel, tribunal, court, jury,
    prosecution, army, navy, military, militia, battalion, regiment, brigade, police, squad, team,
    crew, club, league, federation, confederation, association, society, union, guild, alliance,
    coalition, consortium, cooperative, syndicate, cartel, gang, mafia, faction, party, group,
    institution, institute, foundation, charity, nonprofit, university, college, school, academy,
    faculty, church, congregation, band, orchestra, choir, broadcaster,
  ]

  # Nouns for a vehicle.
  vehicle_noun: [
    vehicle, car, automobile, truck, lorry, van, minivan, pickup, suv, jeep, sedan, convertible,
    limousine, limo, taxi, cab, bus, minibus, ambulance, cruiser, tractor, bulldozer, forklift,
    trailer, camper, caravan, wagon, carriage, cart, motorcycle, motorbike, moped, scooter, bicycle,
    bike, snowmobile, train, tram, locomotive, subway, boat, ship, vessel, yacht, ferry, canoe,
    kayak, raft, barge, tanker, submarine, plane, airplane, aeroplane, aircraft, airliner, jet,
    helicopter, shuttle, spacecraft, spaceship,
  ]

  # Nouns for a part of the body.
  body_part_noun: [
    body, head, face, forehead, eye, eyebrow, eyelid, eyelash, ear, nose, nostril, cheek, mouth,
    lip, tongue, tooth, jaw, chin, throat, neck, scalp, skull, hair, beard, mustache, moustache,
    shoulder, arm, armpit, elbow, forearm, wrist, hand, palm, fist, finger, fingertip, thumb,
    knuckle, fingernail, chest, breast, nipple, torso, rib, back, spine, waist, hip, pelvis, belly,
    abdomen, stomach, groin, buttock, butt, lap, leg, thigh, knee, shin, ankle, foot, heel, toe,
    toenail, limb, skin, bone, muscle, tendon, ligament, nerve, vein, artery, brain, heart, lung,
    liver, kidney, bladder, bowel, intestine, colon, pancreas, spleen, thyroid, prostate, uterus,
    womb, ovary, penis, vagina, tail, paw, wing, beak, claw, hoof,
  ]

  # Nouns for a concrete thing that people make.
  artifact_noun: [
    # Documents and publications
    document, letter, note, memo, memorandum, report, file, folder, form, contract, lease, deed,
    affidavit, transcript, exhibit, subpoena, warrant, summons, certificate, license, licence,
    permit, passport, visa, ticket, receipt, invoice, cheque, voucher, coupon, card, postcard,
    envelope, book, textbook, novel, notebook, diary, journal, magazine, newspaper, article, essay,
    manuscript, manual, brochure, pamphlet, leaflet, catalog, catalogue, dictionary, menu, map,
    chart, diagram, spreadsheet, calendar, poster, photo, photograph, picture, painting, drawing,
    portrait, email, recording, tape, video, label, stamp,
    # Furniture and fittings
    table, desk, chair, armchair, stool, bench, sofa, couch, bed, crib, mattress, pillow, cushion,
    blanket, sheet, towel, rug, carpet, curtain, shelf, bookcase, cupboard, drawer, dresser,
    wardrobe, locker, mirror, lamp, bulb, candle, clock, vase, door, window, gate, fence, wall,
    ceiling, staircase, ladder, sink, toilet, bathtub, tub, faucet, fireplace, chimney,
    # Devices
    device, machine, appliance, gadget, computer, laptop, tablet, phone, telephone, cellphone,
    smartphone, keyboard, screen, monitor, printer, scanner, router, modem, charger, battery, cable,
    wire, plug, socket, switch, button, camera, lens, microphone, headphone, radio, television, tv,
    recorder, projector, disk, disc, calculator, alarm, sensor, detector, thermometer, thermostat,
    microscope, telescope, robot, drone, satellite, refrigerator, fridge, freezer, oven, stove,
    microwave, toaster, blender, kettle, dishwasher, washer, dryer, heater, furnace, boiler,
    generator, engine, motor, pump, valve, pipe, hose, filter, wheel, tire, tyre, brake, pedal,
    bumper, windshield, headlight, seatbelt, airbag,
    # Containers and tableware
    box, bag, backpack, suitcase, briefcase, purse, handbag, wallet, basket, bucket, barrel, bin,
    crate, carton, container, package, parcel, packet, bottle, jar, jug, cup, mug, bowl, plate,
    dish, tray, pot, pan, lid, spoon, fork, knife, napkin, coffin, cage,
    # Tools and weapons
    tool, hammer, screwdriver, wrench, drill, axe, shovel, rake, broom, mop, brush, toothbrush,
    comb, razor, blade, needle, syringe, pin, screw, bolt, hook, rope, chain, lock, key, pen,
    pencil, flashlight, torch, umbrella, crutch, wheelchair, bandage, weapon, gun, firearm, handgun,
    pistol, revolver, rifle, shotgun, bullet, cartridge, holster, bomb, grenade, missile, rocket,
    sword, dagger, spear, arrow, shield,
    # Things worn
    shirt, t-shirt, blouse, sweater, sweatshirt, hoodie, jacket, coat, vest, dress, gown, skirt,
    robe, uniform, costume, hat, cap, helmet, mask, scarf, glove, belt, sock, shoe, boot, sandal,
    sneaker, slipper, diaper, ring, necklace, bracelet, earring, watch, badge, wig,
    # Other objects
    toy, doll, ball, balloon, kite, piano, guitar, violin, drum, flute, trumpet, bell, whistle,
    flag, banner, statue, sculpture, monument, trophy, medal, coin, cigarette, cigar, pill, brick,
    tile,
  ]

  # Nouns for a food, liquid or material.
  substance_noun: [
    food, bread, butter, cheese, cream, yogurt, yoghurt, meat, beef, pork, bacon, ham, rice, pasta,
    flour, dough, wheat, corn, sugar, salt, pepper, honey, syrup, jam, chocolate, candy, sauce,
    soup, vinegar, garlic, water, milk, juice, coffee, tea, soda, beer, wine, whiskey, whisky,
    vodka, alcohol, liquor, liquid, fluid, oil, gasoline, petrol, diesel, fuel, gas, air, oxygen,
    hydrogen, nitrogen, carbon, smoke, steam, ice, snow, blood, sweat, saliva, urine, acid, poison,
    ink, paint, glue, wax, soap, bleach, grease, powder, metal, gold, silver, copper, iron, steel,
    aluminum, aluminium, zinc, brass, bronze, uranium, coal, wood, timber, lumber, cardboard,
    plastic, rubber, concrete, cement, asphalt, marble, granite, gravel, sand, soil, dirt, mud,
    dust, clay, fabric, cloth, cotton, wool, silk, leather, nylon, foam, asbestos, tobacco, cocaine,
    heroin, marijuana,
  ]

  # Nouns for something that takes place at a time.
  event_noun: [
    # Gatherings and proceedings
    event, meeting, conference, convention, summit, session, seminar, workshop, lecture, lesson,
    presentation, briefing, interview, conversation, discussion, debate, negotiation, consultation,
    appointment, call, visit, speech, sermon, ceremony, wedding, funeral, graduation, inauguration,
    coronation, reunion, celebration, festival, carnival, parade, banquet, feast, picnic, reception,
    gathering, breakfast, lunch, dinner, supper, concert, performance, rehearsal, audition,
    premiere, exhibition, auction, trial, retrial, hearing, deposition, arraignment, sentencing,
    proceeding, inquest, inquiry, investigation, interrogation, examination, cross-examination,
    inspection, audit, autopsy, search, exam, experiment, operation, surgery, procedure,
    # Contests and politics
    race, marathon, game, match, tournament, championship, playoff, contest, competition, election,
    referendum, vote, campaign, rally, protest, demonstration, strike, boycott, riot, uprising,
    rebellion, revolt, revolution, coup, war, battle, siege, invasion, raid, attack, ambush,
    bombing, massacre, fight, brawl, altercation, quarrel, confrontation, clash, standoff,
    # Mishaps and crimes
    accident, incident, crash, collision, explosion, blast, fire, spill, outage, blackout, disaster,
    catastrophe, earthquake, tsunami, flood, storm, hurricane, tornado, blizzard, avalanche,
    landslide, eruption, drought, famine, epidemic, pandemic, outbreak, crisis, recession, shooting,
    stabbing, killing, murder, homicide, assault, robbery, burglary, theft, kidnapping, hijacking,
    chase,
    # Journeys and other happenings
    trip, journey, voyage, flight, tour, cruise, expedition, vacation, ride, hike, launch, landing,
    takeoff, rescue, evacuation, merger, takeover, transaction, encounter, eclipse,
  ]

  # Nouns for a time or a stretch of time.
  time_noun: [
    time, moment, instant, period, while, interval, era, epoch, date, deadline, millisecond, second,
    minute, hour, day, week, fortnight, month, year, decade, century, millennium, semester, season,
    weekend, weekday, lifetime, morning, noon, midday, afternoon, evening, night, midnight, dawn,
    daybreak, sunrise, sunset, dusk, twilight, daytime, nighttime, bedtime, lunchtime, eve, today,
    tonight, tomorrow, yesterday, birthday, anniversary, holiday, monday, tuesday, wednesday,
    thursday, friday, saturday, sunday, january, february, march, april, may, june, july, august,
    september, october, november, december, spring, summer, autumn, fall, winter,
  ]

  # Units and other nouns that measure or count.
  measure_noun: [
    # Quantities
    amount, quantity, number, total, sum, percent, percentage, proportion, fraction, half, third,
    quarter, dozen, hundred, thousand, million, billion, trillion, couple, pair, lot, bit, handful,
    dose,
    # Money
    dollar, cent, penny, buck, pound, euro, yen, yuan, rupee, peso, franc, ruble, rouble,
    # Physical units
    inch, foot, yard, mile, meter, metre, centimeter, centimetre, millimeter, millimetre, kilometer,
    kilometre, km, cm, mm, acre, hectare, ounce, oz, lb, gram, milligram, kilogram, kilo, kg, mg,
    ton, tonne, liter, litre, milliliter, millilitre, ml, gallon, quart, pint, teaspoon, tablespoon,
    degree, calorie, joule, watt, kilowatt, megawatt, volt, amp, hertz, decibel, mph, byte,
    kilobyte, megabyte, gigabyte, terabyte,
  ]

  # Nouns for something that is neither concrete nor an event.
  abstract_noun: [
    # Thought
    idea, thought, concept, notion, belief, opinion, view, viewpoint, perspective, attitude, theory,
    hypothesis, assumption, presumption, impression, perception, understanding, interpretation,
    conclusion, inference, judgment, judgement, decision, choice, preference, intention, intent,
    purpose, goal, aim, objective, ambition, plan, strategy, tactic, scheme, method, approach,
    technique, solution, reason, motive, motivation, rationale, explanation, excuse, justification,
    expectation, prediction, estimate, guess, doubt, suspicion, memory, recollection, imagination,
    dream, knowledge, wisdom, logic, philosophy, ideology, religion, faith, principle, doctrine,
    # Communication
    question, answer, response, reply, statement, claim, assertion, allegation, accusation,
    argument, objection, complaint, criticism, comment, remark, suggestion, proposal,
    recommendation, request, demand, offer, promise, threat, warning, apology, advice, information,
    evidence, proof, testimony, story, rumor, rumour, myth, lie, truth, fact, detail, topic, theme,
    meaning, definition, description, message, news, language,
    # Feelings
    feeling, emotion, mood, love, hate, hatred, fear, anger, joy, happiness, sadness, grief, hope,
    desire, wish, need, concern, worry, anxiety, stress, pain, pleasure, pride, shame, guilt,
    regret, sympathy, respect, trust, confidence, interest, curiosity, passion, enthusiasm,
    satisfaction, frustration, disappointment,
    # Qualities
    ability, capacity, capability, skill, talent, experience, expertise, strength, weakness,
    quality, trait, characteristic, personality, identity, reputation, status, honor, honour,
    dignity, integrity, honesty, courage, patience, loyalty, beauty, intelligence, credibility,
    accuracy, reliability, importance, significance, relevance, value, merit, virtue, flaw, defect,
    habit, tendency, behavior, behaviour, conduct, style,
    # Law and society
    law, rule, regulation, statute, policy, standard, requirement, criterion, guideline, provision,
    restriction, exception, exemption, precedent, right, privilege, duty, obligation,
    responsibility, liability, burden, authority, power, control, influence, jurisdiction,
    discretion, permission, consent, approval, agreement, commitment, verdict, ruling, penalty,
    punishment, remedy, immunity, justice, injustice, freedom, liberty, equality, democracy,
    independence, privacy, security, safety, peace, culture, tradition, custom, norm, morality,
    history, education, career, profession, relationship, friendship, marriage, membership,
    ownership, leadership, role, economy,
    # Money
    price, cost, fee, tax, debt, loan, mortgage, income, salary, wage, profit, revenue, budget,
    expense, discount, rate, wealth, poverty, inflation,
    # Circumstances and relations
    situation, circumstance, condition, context, problem, issue, difficulty, trouble, challenge,
    obstacle, dilemma, risk, danger, chance, opportunity, possibility, probability, likelihood,
    option, alternative, advantage, disadvantage, benefit, success, failure, mistake, error, fault,
    cause, effect, impact, consequence, result, outcome, implication, factor, difference,
    similarity, distinction, connection, correlation, pattern, trend, process, system, priority,
    necessity, reality, mystery, secret, luck, fate, health, progress, growth,
  ]

  # Nouns for what the possessor did or underwent, where "X has a N" would be wrong.
  deverbal_event_noun: [
    # What the possessor did
    arrival, departure, return, entry, exit, escape, retreat, withdrawal, resignation, retirement,
    abdication, defection, refusal, failure, denial, admission, acceptance, rejection, confession,
    surrender, participation, involvement, intervention, interference, cooperation, compliance,
    attendance, absence, presence, disappearance, reappearance, emergence, rise, ascent, descent,
    decline, collapse, downfall, comeback, debut, recovery, survival, emigration, relocation,
    conversion, graduation, insistence, reliance, adherence, pursuit, handling, use, misuse,
    violation, infringement, betrayal, abandonment, invasion, conquest, discovery, completion,
    submission, endorsement, approval, acquisition, purchase, takeover, victory, triumph, silence,
    inaction, deterioration, improvement, recklessness, negligence,
    # What the possessor underwent
    birth, death, demise, passing, murder, assassination, killing, slaying, execution, suicide,
    drowning, burial, cremation, resurrection, arrest, capture, apprehension, detention,
    imprisonment, incarceration, confinement, conviction, acquittal, indictment, arraignment,
    sentencing, prosecution, release, extradition, deportation, expulsion, eviction, exile,
    abduction, kidnapping, rescue, dismissal, firing, termination, removal, ouster, overthrow,
    impeachment, suspension, disqualification, demotion, promotion, nomination, election,
    reelection, re-election, inauguration, coronation, induction, adoption, hospitalization,
    hospitalisation, defeat, destruction, demolition, creation, founding, formation, establishment,
    construction, closure, dissolution, abolition, cancellation, expiration, enactment, repeal,
    publication, introduction, implementation, inclusion, exclusion,
  ]

  # Nouns that are incomplete without an of-phrase, so that a bare "There is a N." says nothing.
  relational_noun: [
    # Parts and positions
    rest, remainder, end, beginning, start, outset, middle, midst, center, centre, top, bottom,
    side, front, back, rear, edge, tip, surface, inside, outside, interior, exterior, core, base,
    left, north, south, east, west, vicinity, part, portion, half, bulk, piece, bit, aspect,
    remnant,
    # Kinds
    kind, sort, type, form, variety, category, version, example, instance, equivalent, opposite,
    # Quantities and dimensions
    number, amount, quantity, majority, minority, percentage, proportion, fraction, share, total,
    sum, average, maximum, minimum, extent, degree, level, rate, range, scope, scale, size, length,
    width, height, depth, weight, volume, duration, frequency, magnitude, value, worth, cost, age,
    shape, color, colour,
    # Abstract relations
    lack, absence, presence, existence, use, basis, nature, essence, gist, substance, content,
    course, result, outcome, effect, consequence, aftermath, cause, source, origin, purpose, sake,
    behalf, meaning, significance, importance, relevance, likelihood, probability, possibility,
    status, state, quality, role, function, context, focus, onset, advent, timing, verge, brink,
  ]

  # What is said of a kind, and not of one of its members.
  kind_predicate: [
    invent, domesticate, evolve, extinct, endangered, widespread, native, indigenous, endemic,
    nocturnal, species, subspecies, breed, genus, invention, instrument, organ, fruit, vegetable
  ]
  # Modifiers with which "the" speaks of a kind.
  kind_modifier: [average, ideal, human]
  # Nouns for a class of living things.
  taxon_noun: [
    animal, mammal, bird, fish, reptile, amphibian, insect, rodent, marsupial, primate, creature,
    predator, carnivore, herbivore, omnivore, scavenger, hunter, plant, tree, shrub, member, symbol
  ]
  # Verbs that say where a kind comes from or lives.
  origin_verb: [originate, grow, thrive, belong]
  # Nouns for an organ of the body.
  organ_noun: [heart, brain, liver, kidney, pancreas, spleen, thyroid, stomach]
  # Animals that people keep, so that "the dog barks" is likelier to be about one of them.
  familiar_animal: [
    animal, pet, dog, puppy, cat, kitten, horse, pony, donkey, mule, cow, bull, calf, pig, lamb,
    goat, rabbit, hamster, mouse, bird, chicken, hen, rooster, parrot, goldfish, fish
  ]
  # "My father and brother Ivo" are two people.
  parent_noun: [mother, father, mom, mum, dad, brother, sister, son, daughter, uncle, aunt, cousin]
