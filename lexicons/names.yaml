# Words that tell what kind of thing a proper name names. Model-written.
format: 1
classes:
  # Titles that stand before a person's name.
  person_title: [
    mr., mr, mrs., mrs, ms., ms, mx., mx, miss, mister, madam, madame, monsieur, dr., dr, doctor,
    prof., prof, professor, sir, dame, lord, lady, king, queen, prince, princess, emperor, empress,
    duke, duchess, earl, baron, baroness, countess, sultan, sheikh, tsar, czar, judge, justice,
    magistrate, attorney, counsel, hon., hon, honorable, honourable, president, chancellor, premier,
    minister, secretary, senator, sen., sen, representative, rep., rep, congressman, congresswoman,
    governor, gov., gov, mayor, councillor, councilman, councilwoman, commissioner, ambassador,
    chairman, chairwoman, officer, detective, det., inspector, constable, sheriff, deputy, trooper,
    agent, chief, general, gen., gen, colonel, col., col, major, maj., captain, capt., capt,
    lieutenant, lt., lt, sergeant, sgt., sgt, corporal, cpl., admiral, adm., commander, cmdr., pope,
    cardinal, archbishop, bishop, reverend, rev., rev, father, fr., pastor, rabbi, imam, ayatollah,
    sister, brother, uncle, aunt, coach, nurse,
  ]

  # Common given names that are not also common words or well-known places.
  given_name: [
    # Older and familiar English names
    abner, angus, dexter, emmett, gus, irving, lyle, milton, murray, nelson, noel, perry,
    preston, randolph, rufus, sherman, virgil, willard, becca, cassie, deanna, helena, irma,
    jodi, katrina, kirsten, margo, marge, minnie, nadine, rosemary, tonya,
    # English, male
    aaron, abraham, adam, adrian, alan, albert, alec, alex, alexander, alfred, allan, allen, alvin,
    andrew, andy, anthony, archie, arnold, arthur, barney, barry, ben, benjamin, benny, bernard,
    bernie, bert, billy, bobby, brad, bradley, brandon, brendan, brent, brett, brian, bruce, bryan,
    bryce, byron, caleb, calvin, cameron, carl, cecil, cedric, charles, charlie, chris, christopher,
    clarence, claude, clifford, clint, clyde, cody, colin, connor, conrad, corey, craig, curtis,
    cyril, damian, damon, dan, daniel, danny, darrell, darren, darryl, dave, david, dennis, derek,
    desmond, dominic, donald, donnie, doug, douglas, duane, duncan, dustin, dwayne, dwight, dylan,
    eddie, edgar, edmund, edward, edwin, eli, elijah, elliot, elliott, elmer, elvis, emmanuel, eric,
    erik, ernest, ernie, ethan, eugene, evan, ezra, felix, floyd, francis, fred, freddie, frederick,
    gabriel, gareth, garrett, gary, gavin, geoff, geoffrey, george, gerald, gerard, gilbert, glenn,
    gordon, graham, greg, gregory, hank, harold, harry, harvey, henry, herbert, herman, horace,
    howard, hubert, hugh, ian, isaac, isaiah, jacob, jake, james, jamie, jared, jason, jeff,
    jeffrey, jeremiah, jeremy, jerome, jerry, jesse, jim, jimmy, joe, joel, joey, john, johnny, jon,
    jonah, jonathan, joseph, josh, joshua, julian, julius, justin, keith, ken, kenneth, kenny,
    kevin, kirk, kurt, kyle, larry, lawrence, leo, leon, leonard, leroy, leslie, lester, levi,
    lewis, liam, lionel, lloyd, logan, louis, lucas, luke, luther, malcolm, marc, marcus, martin,
    marvin, matt, matthew, maurice, melvin, michael, mickey, mike, mitch, mitchell, morris, moses,
    nate, nathan, nathaniel, ned, neil, nicholas, nigel, noah, nolan, norman, oliver, oscar, otis,
    owen, patrick, paul, percy, pete, peter, phil, philip, phillip, quentin, ralph, randall, randy,
    raymond, reggie, reginald, richard, rick, ricky, robbie, robert, rodney, roger, roland, ron,
    ronald, ronnie, ross, roy, rupert, russell, ryan, sam, sammy, samuel, scott, sean, sebastian,
    seth, shane, shaun, shawn, sidney, simon, spencer, stan, stanley, stephen, steve, steven,
    stewart, stuart, ted, terence, terrence, terry, theo, theodore, thomas, tim, timothy, toby,
    todd, tom, tommy, tony, travis, trevor, tyler, tyrone, vernon, vince, vincent, wade, wallace,
    walt, walter, warren, wayne, wendell, wesley, wilbur, william, willie, winston, wyatt, xavier,
    zach, zachary,
    # English, female
    abby, abigail, ada, agnes, aimee, alexandra, alexis, alice, alicia, alison, allison, alyssa,
    amanda, amelia, amy, andrea, angela, angie, anita, ann, anna, anne, annette, annie, ashley,
    audrey, ava, barbara, beatrice, becky, belinda, bernadette, bernice, bertha, beth, bethany,
    betsy, betty, beverly, bonnie, brenda, brianna, bridget, caitlin, camilla, candace, carla,
    carly, caroline, carolyn, carrie, cassandra, catherine, cathy, cecilia, celia, cheryl, chloe,
    christina, christine, cindy, claire, clara, claudia, colleen, connie, constance, courtney,
    cynthia, dana, danielle, daphne, darlene, debbie, deborah, debra, delia, denise, diana, diane,
    dolores, donna, dora, doreen, doris, dorothy, edith, edna, eileen, elaine, eleanor, eliza,
    elizabeth, ella, ellen, ellie, elsie, emily, emma, erica, erin, esther, ethel, eunice, eva,
    evelyn, felicia, fiona, frances, gail, gemma, geraldine, gertrude, gillian, gina, gladys,
    glenda, gloria, gwen, gwendolyn, hailey, hannah, harriet, heidi, helen, hilary, hilda, hillary,
    ida, irene, isabel, isabella, isabelle, jackie, jacqueline, jane, janet, janice, jeanette,
    jeanne, jenna, jennifer, jenny, jessica, jessie, jill, joan, joann, joanna, joanne, jocelyn,
    jodie, josephine, joyce, judith, judy, julia, julie, juliet, karen, kate, katherine, kathleen,
    kathryn, kathy, katie, kayla, kelly, kim, kimberly, kristen, kristin, kristina, kylie, laura,
    lauren, laurie, leah, lena, lillian, linda, lindsay, lindsey, lisa, liz, lois, loretta, lori,
    lorraine, louise, lucille, lucy, lydia, lynn, mabel, madeleine, madeline, maggie, mandy, marcia,
    margaret, marian, marianne, marie, marilyn, marion, marjorie, marlene, marsha, martha, mary,
    matilda, maureen, maxine, megan, meghan, melanie, melinda, melissa, meredith, mia, michele,
    michelle, mildred, millie, miranda, miriam, molly, monica, muriel, nancy, naomi, natalie,
    nellie, nicole, nina, nora, norma, olivia, paige, pam, pamela, patricia, paula, pauline, peggy,
    penelope, phoebe, phyllis, polly, priscilla, rachel, rebecca, renee, rhonda, rita, roberta,
    rosalind, roxanne, ruth, sabrina, sally, samantha, sandra, sara, sarah, shannon, sharon, sheila,
    shelly, shirley, sonia, sophia, sophie, stacey, stacy, stella, stephanie, susan, susie, suzanne,
    sylvia, tammy, tanya, tara, teresa, tessa, thelma, theresa, tiffany, tina, tracy, ursula,
    valerie, vanessa, vera, veronica, vicki, vicky, vivian, wanda, wendy, whitney, wilma, yolanda,
    yvonne, zoe,
    # Spanish, Portuguese and Italian
    adriana, alberto, alejandra, alejandro, alessandra, alessandro, alfonso, alfredo, alvaro, ana,
    andres, angelo, antonio, armando, arturo, beatriz, bianca, bruno, camila, carlo, carlos, carmen,
    cesar, chiara, claudio, consuelo, cristina, daniela, diego, eduardo, elena, emilio, enrico,
    enrique, enzo, ernesto, esteban, fabio, federico, felipe, fernanda, fernando, francesca,
    francesco, francisco, gabriela, gerardo, giacomo, gianni, giorgio, giovanni, giulia, giuseppe,
    gonzalo, guillermo, gustavo, hector, hugo, ignacio, ines, jaime, javier, joao, joaquin, jorge,
    jose, josé, juan, juanita, julio, leonardo, leticia, lorenzo, luca, lucia, luigi, luis, luisa,
    manuel, marcelo, marco, marcos, margarita, maria, mariana, mario, marisol, marta, massimo,
    mateo, matteo, mauricio, miguel, pablo, paola, paolo, paulo, pedro, pietro, rafael, ramon,
    raquel, raul, ricardo, roberto, rodrigo, rosa, ruben, salvatore, sergio, silvia, stefano,
    thiago, valentina, valeria, vicente, vincenzo, vittorio,
    # French, German, Dutch and Nordic
    alain, amelie, anders, andre, andreas, anja, antoine, astrid, axel, birgit, bjorn, brigitte,
    camille, celine, chantal, christophe, dieter, dirk, dominique, elsa, emile, etienne, francois,
    francoise, franz, freya, friedrich, fritz, gerhard, gisela, greta, guillaume, gunnar, gustav,
    hans, heinrich, heinz, helga, helmut, henri, henrik, ingrid, jacques, jens, johan, johann,
    johannes, jonas, josef, juliette, jurgen, karin, karl, katrin, klaus, lars, laurent, leif,
    ludwig, lukas, magnus, manfred, marcel, margot, markus, mathieu, matthias, michel, monique,
    nicolas, niels, nils, olaf, olivier, otto, philippe, pierre, pieter, rainer, rene, rolf, rudolf,
    sabine, sigrid, simone, stefan, sven, thierry, ulrich, uwe, werner, wilhelm, willem, wolfgang,
    yves, yvette,
    # Slavic, Greek, Hungarian and Celtic
    agnieszka, aidan, aleksandr, alexei, anastasia, anatoly, andrei, andrzej, anton, aoife, boris,
    bogdan, ciara, ciaran, declan, dimitri, dmitri, dmitry, ekaterina, eleni, eoin, galina, goran,
    igor, irina, istvan, ivan, ivana, jakub, katarzyna, katya, konstantin, kostas, krzysztof,
    larisa, laszlo, leonid, ludmila, magdalena, maeve, marek, mikhail, milos, miroslav, nadia,
    natalia, natasha, niall, niamh, nikita, nikolai, nikos, oksana, oleg, olga, pavel, piotr, rhys,
    seamus, sergei, sergey, sinead, siobhan, stanislav, stavros, svetlana, tatiana, tomasz, vaclav,
    vadim, viktor, vladimir, volodymyr, yannis, yuri, zoltan, zoran,
    # Arabic, Persian, Turkish and Hebrew
    abbas, abdul, abdullah, adel, adnan, ahmad, ahmed, aisha, akram, ali, amal, amina, amir, anwar,
    avi, ayman, ayse, aziz, bashar, bilal, dariush, ehud, emre, faisal, farah, farid, fatima, habib,
    hakim, hamid, hamza, hasan, hassan, hussein, ibrahim, idris, imran, ismail, jamal, jamila,
    kamal, kareem, karim, kemal, khadija, khaled, khalid, khalil, laila, layla, leila, mahmoud,
    malik, mariam, maryam, mehdi, mehmet, mohamed, mohammad, mohammed, moshe, muhammad, murat,
    mustafa, nabil, nasser, nasrin, noor, omar, osama, rania, rashid, reza, saeed, salim, salma,
    salman, samir, samira, shimon, shirin, shlomo, tariq, walid, yael, yasmin, yasser, yitzhak,
    yousef, youssef, yusuf, zahra, zainab, zeynep,
    # South Asian
    abhishek, aditya, ajay, akash, amit, anand, ananya, anil, anjali, anupam, arjun, arun, arvind,
    ashok, deepa, deepak, dinesh, divya, gaurav, geeta, gopal, harish, indira, jyoti, karthik,
    kavita, kiran, lakshmi, mahesh, manish, manoj, meena, meera, mohan, mukesh, narendra, naveen,
    neha, nikhil, nisha, pooja, pradeep, prakash, priya, radha, rahul, rajesh, rajiv, rakesh,
    ramesh, ravi, rekha, rohan, rohit, sachin, sandeep, sanjay, shreya, sunil, sunita, suresh,
    swati, usha, varun, vijay, vikram, vinod, vivek,
    # East Asian
    aiko, akiko, akira, ayumi, chen, daisuke, haruki, haruto, hideki, hiroko, hiroshi, ichiro, jian,
    jiho, jing, kaori, kazuo, keiko, kenji, koji, linh, makoto, masako, mei, minh, minjun, naoko,
    ryota, satoshi, seojun, shinji, shinzo, takashi, takeshi, taro, thanh, tomoko, toshio, tuan,
    wei, xiao, xiaoming, ying, yoko, yong, yoshiko, yuki, yuko, yumi,
    # African
    abebe, adebayo, amadou, amara, aminata, ayodele, babatunde, barack, chidi, chinedu, chinua,
    chioma, emeka, fatou, femi, ifeoma, jabari, jomo, kofi, kwame, kwesi, mamadou, moussa, ngozi,
    nkechi, olusegun, ousmane, sipho, tendai, thabo, thandiwe, wanjiru, yaa, zola, zuri,
  ]

  # Words that stand in lower case inside a name.
  name_particle: [
    van, von, der, den, ter, zu, de, del, della, di, da, das, dos, du, des, la, le, los, las,
    al, el, bin, ibn, ben
  ]

  # Words that mark a name as that of an organisation.
  organisation_head: [
    inc., inc, incorporated, corp., corp, corporation, ltd., ltd, limited, llc, l.l.c., llp, plc,
    gmbh, ag, s.a., co., co, company, group, holdings, partners, associates, enterprises,
    industries, technologies, systems, solutions, services, laboratories, labs, pharmaceuticals,
    motors, electronics, communications, studios, airlines, airways, railways, railroad, insurance,
    bank, bancorp, trust, fund, foundation, charity, university, college, school, academy,
    institute, institution, department, dept., ministry, agency, bureau, office, administration,
    authority, commission, committee, subcommittee, council, board, assembly, congress, parliament,
    senate, legislature, government, court, tribunal, police, army, navy, corps, party, union,
    association, society, federation, confederation, league, alliance, coalition, organization,
    organisation, consortium, club, fc, team, orchestra, hospital, clinic, church, network, press,
  ]

  # Words that mark a name as that of a place.
  place_head: [
    street, avenue, ave., ave, road, rd., rd, boulevard, blvd., blvd, lane, drive, highway, hwy,
    freeway, expressway, parkway, turnpike, motorway, alley, square, plaza, bridge, tunnel, airport,
    station, harbor, harbour, port, pier, lake, river, creek, canal, falls, reservoir, sea, ocean,
    gulf, bay, strait, lagoon, beach, coast, cape, peninsula, island, islands, isle, isles, reef,
    mount, mt., mt, mountain, mountains, hill, hills, ridge, peak, valley, canyon, gorge, desert,
    forest, glacier, basin, plateau, plains, park, gardens, county, city, town, township, village,
    borough, parish, district, province, prefecture, territory, region, heights, springs, fort,
    castle, palace, tower, building, stadium, arena, mall, cathedral, abbey, cemetery,
  ]

  # These mark a place only at the end of a name: "Elm St.", but not "St. Anne".
  closing_place_head: [st., st]

  # Countries, with their usual short and former names.
  country_name: [
    # Africa
    algeria, angola, benin, botswana, burkina faso, burundi, cabo verde, cape verde, cameroon,
    central african republic, chad, comoros, congo, democratic republic of the congo,
    republic of the congo, drc, djibouti, egypt, equatorial guinea, eritrea, eswatini, swaziland,
    ethiopia, gabon, gambia, ghana, guinea, guinea-bissau, ivory coast, cote d'ivoire,
    côte d'ivoire, kenya, lesotho, liberia, libya, madagascar, malawi, mali, mauritania, mauritius,
    morocco, mozambique, namibia, niger, nigeria, rwanda, sao tome and principe, senegal,
    seychelles, sierra leone, somalia, south africa, south sudan, sudan, tanzania, togo, tunisia,
    uganda, zambia, zimbabwe,
    # Americas
    united states, united states of america, u.s., u.s, us, usa, u.s.a., america, canada, mexico,
    antigua and barbuda, argentina, bahamas, barbados, belize, bolivia, brazil, chile, colombia,
    costa rica, cuba, dominica, dominican republic, ecuador, el salvador, grenada, guatemala,
    guyana, haiti, honduras, jamaica, nicaragua, panama, paraguay, peru, saint kitts and nevis,
    saint lucia, st. lucia, saint vincent and the grenadines, suriname, trinidad and tobago,
    uruguay, venezuela,
    # Asia
    afghanistan, armenia, azerbaijan, bahrain, bangladesh, bhutan, brunei, cambodia, china,
    people's republic of china, east timor, timor-leste, georgia, india, indonesia, iran, iraq,
    israel, japan, jordan, kazakhstan, korea, north korea, south korea, kuwait, kyrgyzstan, laos,
    lebanon, malaysia, maldives, mongolia, myanmar, burma, nepal, oman, pakistan, palestine,
    philippines, qatar, saudi arabia, singapore, sri lanka, syria, taiwan, tajikistan, thailand,
    turkey, türkiye, turkmenistan, united arab emirates, uae, uzbekistan, vietnam, yemen,
    # Europe
    united kingdom, uk, u.k., britain, great britain, england, scotland, wales, albania, andorra,
    austria, belarus, belgium, bosnia, bosnia and herzegovina, bulgaria, croatia, cyprus,
    czech republic, czechia, denmark, estonia, finland, france, germany, greece, hungary, iceland,
    ireland, italy, kosovo, latvia, liechtenstein, lithuania, luxembourg, malta, moldova, monaco,
    montenegro, netherlands, holland, north macedonia, macedonia, norway, poland, portugal, romania,
    russia, russian federation, san marino, serbia, slovakia, slovenia, spain, sweden, switzerland,
    ukraine, vatican city,
    # Oceania
    australia, fiji, kiribati, marshall islands, micronesia, nauru, new zealand, palau,
    papua new guinea, samoa, solomon islands, tonga, tuvalu, vanuatu,
    # Former states
    soviet union, ussr, u.s.s.r., yugoslavia, czechoslovakia, east germany, west germany, zaire,
  ]

  # Major cities whose name is not also that of a state, a country or a common person.
  city_name: [
    # North America
    new york city, nyc, los angeles, chicago, houston, philadelphia, san antonio, san diego, dallas,
    san jose, jacksonville, fort worth, san francisco, indianapolis, seattle, denver, boston,
    el paso, nashville, detroit, oklahoma city, portland, las vegas, memphis, louisville, baltimore,
    milwaukee, albuquerque, tucson, fresno, sacramento, kansas city, atlanta, omaha, miami, oakland,
    minneapolis, tulsa, tampa, new orleans, wichita, cleveland, honolulu, anaheim, cincinnati,
    pittsburgh, st. louis, newark, anchorage, boise, salt lake city, des moines, baton rouge,
    hartford, albany, toronto, montreal, vancouver, calgary, edmonton, ottawa, winnipeg,
    quebec city, halifax, mexico city, guadalajara, monterrey, tijuana, cancun,
    # Central and South America
    havana, san juan, santo domingo, managua, panama city, bogota, medellin, caracas, quito, lima,
    la paz, santiago, buenos aires, montevideo, asuncion, sao paulo, são paulo, rio de janeiro,
    brasilia,
    # Europe
    london, manchester, birmingham, liverpool, leeds, sheffield, bristol, newcastle, nottingham,
    oxford, cambridge, edinburgh, glasgow, cardiff, belfast, dublin, paris, marseille, lyon,
    toulouse, bordeaux, strasbourg, brussels, antwerp, amsterdam, rotterdam, berlin, hamburg,
    munich, frankfurt, stuttgart, dresden, leipzig, bonn, vienna, salzburg, zurich, geneva, bern,
    basel, rome, milan, naples, turin, venice, palermo, madrid, barcelona, valencia, seville,
    lisbon, porto, athens, copenhagen, stockholm, oslo, helsinki, reykjavik, warsaw, krakow, prague,
    bratislava, budapest, bucharest, belgrade, zagreb, sarajevo, ljubljana, tirana, tallinn, riga,
    vilnius, minsk, kyiv, kiev, kharkiv, odesa, moscow, st. petersburg, istanbul,
    # Asia
    ankara, tbilisi, yerevan, baku, jerusalem, tel aviv, beirut, damascus, aleppo, amman, baghdad,
    mosul, basra, tehran, riyadh, jeddah, mecca, dubai, abu dhabi, doha, muscat, kabul, kandahar,
    tashkent, almaty, islamabad, karachi, lahore, delhi, new delhi, mumbai, bombay, kolkata,
    calcutta, chennai, bangalore, bengaluru, hyderabad, pune, ahmedabad, jaipur, dhaka, kathmandu,
    colombo, yangon, bangkok, hanoi, ho chi minh city, saigon, phnom penh, kuala lumpur, jakarta,
    manila, beijing, shanghai, guangzhou, shenzhen, wuhan, chengdu, chongqing, nanjing, tianjin,
    hong kong, taipei, seoul, busan, pyongyang, tokyo, osaka, kyoto, yokohama, nagoya, hiroshima,
    nagasaki,
    # Africa and Oceania
    cairo, tripoli, benghazi, tunis, algiers, casablanca, rabat, marrakesh, khartoum, addis ababa,
    mogadishu, nairobi, mombasa, kampala, kigali, dar es salaam, lagos, abuja, accra, abidjan,
    dakar, kinshasa, luanda, lusaka, harare, maputo, johannesburg, cape town, durban, pretoria,
    sydney, melbourne, brisbane, perth, canberra, auckland, christchurch,
  ]

  # States, provinces, continents and other well-known regions.
  region_name: [
    # United States
    alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida,
    georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland,
    massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska, nevada,
    new hampshire, new jersey, new mexico, new york, north carolina, north dakota, ohio, oklahoma,
    oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah,
    vermont, virginia, washington, west virginia, wisconsin, wyoming, district of columbia,
    puerto rico, guam, new england, midwest, appalachia, silicon valley,
    # Canada and Australia
    alberta, british columbia, manitoba, new brunswick, newfoundland, newfoundland and labrador,
    nova scotia, ontario, prince edward island, quebec, saskatchewan, northwest territories,
    nunavut, yukon, new south wales, queensland, tasmania, south australia, western australia,
    northern territory,
    # Continents and their parts
    africa, antarctica, asia, europe, north america, south america, central america, latin america,
    oceania, eurasia, middle east, far east, southeast asia, south asia, east asia, central asia,
    north africa, west africa, east africa, eastern europe, western europe, central europe,
    scandinavia, balkans, caucasus, caribbean, arctic, polynesia,
    # Other regions
    northern ireland, yorkshire, cornwall, normandy, provence, bavaria, catalonia, andalusia,
    tuscany, sicily, sardinia, corsica, crete, flanders, greenland, siberia, crimea, chechnya,
    kurdistan, gaza, gaza strip, west bank, sinai, darfur, sahara, kashmir, punjab, bengal, gujarat,
    kerala, tamil nadu, maharashtra, tibet, xinjiang, sichuan, guangdong, manchuria, okinawa, bali,
    borneo, sumatra, patagonia,
  ]

  # Capitalised words that taggers take for proper names but that name no individual.
  non_name: [
    # Letters after a name
    mp, qc, kc, phd, obe, mbe, cbe,
    # Calendar
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu, thurs,
    fri, sat, january, february, march, april, may, june, july, august, september, october,
    november, december, jan., jan, feb., feb, mar., apr., apr, jun., jul., aug., aug, sep., sep,
    sept., sept, oct., oct, nov., nov, dec., dec, christmas, xmas, easter, thanksgiving, halloween,
    hanukkah, passover, ramadan, eid, diwali, lent, am, pm, a.m., p.m., est, pst, cst, edt, pdt,
    gmt, utc, bc, bce, ad, ce,
    # Languages, nationalities and affiliations
    english, french, spanish, german, italian, portuguese, dutch, russian, polish, czech, hungarian,
    romanian, ukrainian, greek, latin, turkish, arabic, hebrew, persian, farsi, hindi, urdu,
    bengali, tamil, chinese, mandarin, cantonese, japanese, korean, vietnamese, thai, indonesian,
    filipino, tagalog, swahili, swedish, norwegian, danish, finnish, irish, scottish, welsh,
    british, swiss, belgian, austrian, american, canadian, mexican, cuban, brazilian, colombian,
    australian, indian, pakistani, afghan, iranian, iraqi, syrian, israeli, palestinian, lebanese,
    saudi, egyptian, nigerian, kenyan, african, asian, european, arab, hispanic, latino, latina,
    caucasian, soviet, christian, catholic, protestant, muslim, islamic, jewish, jew, hindu,
    buddhist, sikh, democrat, democratic, republican,
    # Parts of documents and transcripts
    exhibit, page, line, paragraph, section, subsection, chapter, article, clause, appendix,
    schedule, figure, fig., table, volume, vol., item, count, rule, no., number, q, a, q., a., v.,
    vs., vs, re, fw, fwd, cc, ps, p.s., plaintiff, defendant, petitioner, respondent, appellant,
    appellee, counsel, witness, honor, honour, inaudible,
    # Abbreviations of common nouns
    tv, internet, web, dna, rna, mri, ct, ekg, ecg, iv, icu, er, cpr, hiv, aids, adhd, ptsd, iq,
    ceo, cfo, coo, cto, vp, hr, pr, it, ai, id, pc, cd, dvd, usb, gps, wifi, wi-fi, pdf, url, html,
    cpu, sms, email, e-mail, faq, atm, suv, dui, dwi, gdp, ipo, phd, ph.d., mba, gpa, cv, diy, usd,
    eur, gbp,
    # Interjections and chat
    god, gosh, ok, okay, yes, yeah, yep, no, nope, oh, uh, um, hmm, wow, hi, hello, hey, bye,
    goodbye, please, thanks, sorry, dear, regards, cheers, amen, lol, lmao, omg, wtf, btw, fyi, imo,
    imho, tbh, idk, asap,
    # Forms of address
    mom, mum, dad, mommy, mummy, daddy, mama, papa, mother, father, grandma, grandpa, granny, sir,
    madam, ma'am,
  ]

  # Given names that are also ordinary words or places, and so count only with a capital.
  wordlike_given_name: [
    amber, art, bill, bob, brandy, candy, carol, carter, charlotte, chase, chuck, clay, cliff,
    cole, colt, crystal, daisy, dale, dawn, dean, dolly, don, drew, earl, faith, fay, florence,
    frank, ginger, glen, grace, grant, guy, hazel, heath, heather, holly, homer, hope, hunter,
    iris, ivy, jack, jade, jay, jean, joy, lance, laurel, lee, lily, madison, mark, max, miles,
    myrtle, nick, norm, olive, pat, patty, pearl, peg, penny, pierce, ray, reed, regina, rex,
    rich, rob, robin, rod, rose, ruby, russ, rusty, sandy, savannah, scarlet, sherry, sonny,
    sue, troy, victor, victoria, violet, virginia, ward, woody,
  ]

  # Things that are given people's names.
  personified_noun: [
    planet, moon, asteroid, comet, galaxy, constellation, satellite, storm, hurricane, typhoon,
    cyclone, novel, film, movie, opera, song, album, poem, painting, language, software, app,
    brand, robot, rover, element
  ]
  # Names of planets and other heavenly bodies.
  celestial_name: [mercury, venus, mars, jupiter, saturn, uranus, neptune, pluto]
  # Words that can end the name of a street.
  street_head: [court]
