# The built-in deck of Academic Squabble. Texts and fields are model-written.
# docs/cards.md credits the sources and says what was checked; docs/decks.md explains the keys.
# A card with `game_value: true` has a number chosen for the game, which is not data.
format: 2
name: Scientists
about: >-
  Meet people from a thousand years of science, who watched chimpanzees, cracked codes and floated a
  frog. Citations count how often other scientists mention someone's work. They don't measure what a
  person is worth.

fields:
  - name: Physics
    colour: "#2456c4"
    symbol: atom
    about: >-
      Why does a ball fall down? What is light made of? Physicists look for the rules that
      everything follows, from specks too small to see to the biggest stars.

  - name: Chemistry
    colour: "#b4480b"
    symbol: flask
    about: >-
      Everything is built from tiny pieces called atoms. Chemists find out how atoms join up and
      swap places, as they do when a cake bakes or a nail rusts. Then they make brand-new stuff,
      such as medicines.

  - name: Biology
    colour: "#1d7a3a"
    symbol: leaf
    about: >-
      Biology is about everything that lives: germs, oak trees, whales and you. Biologists wade
      through ponds and peer down microscopes to learn how living things grow, eat and get better.

  - name: Mathematics
    colour: "#7a35b8"
    symbol: pi
    about: >-
      Mathematicians hunt for patterns in numbers and shapes. Spotting one is only the start! They
      also want a proof: a reason why the pattern must work every single time.

  - name: Computer Science
    colour: "#0b7285"
    symbol: chip
    about: >-
      A computer does just what it is told, one small step at a time. Computer scientists invent
      clever steps, so that machines can send messages, keep secrets and even learn.

  - name: Mind and Society
    colour: "#c0266b"
    symbol: people
    about: >-
      How do you remember your birthday? Why do people share, or squabble? These scientists study
      how we think, feel and learn, and how we manage to live together.

cards:
  - name: Ibn al-Haytham
    fields: [Physics, Mathematics]
    prizes: 0
    citations: 76k
    game_value: true
    emblem: eye-and-candle
    say: IB-un al-HY-tham
    born: 965
    died: 1040
    circa: true
    country: Iraq
    known_for: Showed how light lets us see
    prize_note: Nobel Prizes began in 1901, after this lifetime had ended.
    early: How do we see? He did tests in a dark room. Light hits a thing, then goes in your eye.
    bio: >-
      A thousand years ago, many clever people thought that our eyes shoot out rays. Ibn al-Haytham
      said no: light bounces off things and goes into our eyes. He tested his ideas with candles, a
      dark room and a tiny hole.
    story: >-
      Born in Basra, he did his greatest work in Cairo, where he wrote the seven volumes of his Book
      of Optics. He did not trust an idea just because a famous Greek had written it down. He built
      apparatus, measured how mirrors and water turn a ray of light, and described each test so that
      a reader could repeat it. Translated from Arabic into Latin, the book taught European scholars
      for hundreds of years.
    fact: A crater on the Moon is named after him. It is called Alhazen, his name in Latin.
    question: If eyes sent out rays, what would you see in a completely dark room?
    try_this: >-
      Shut a small toy in a box with one peephole, and look in. Now lift the lid a little. What did
      you need in order to see the toy?
    sources:
      - "Count On, Al-Haytham: counton.org/timeline/test-mathinfo.php?m=al-haytham"

  - name: Galileo Galilei
    fields: [Physics]
    prizes: 0
    citations: 6k
    game_value: true
    emblem: telescope
    say: gal-ih-LAY-oh gal-ih-LAY-ee
    born: 1564
    died: 1642
    country: Italy
    known_for: Spotted four moons circling Jupiter
    prize_note: Nobel Prizes began in 1901, after this lifetime had ended.
    early: He made a tube to look at the night sky. He saw four moons. They went round a big planet!
    bio: >-
      One winter night, Galileo Galilei pointed his home-made telescope at Jupiter. Little dots of
      light were travelling around it. They were moons! So not everything in the sky goes around the
      Earth.
    story: >-
      He did not invent the telescope, but he built better ones and looked up. He saw mountains on
      the Moon, and watched Venus change shape in a way that showed it circles the Sun. When he
      argued that the Earth does too, the Church put him on trial in 1633 and made him take it back.
      Confined to his house for life, he wrote a great book about motion, drawing on his experiments
      with balls rolling down ramps.
    fact: >-
      Saturn's rings were so blurry in his telescope that he thought the planet was three balls in a
      row.
    question: What would you do if you saw something and nobody believed you?
    try_this: >-
      Roll a ball down a long, gentle ramp while a friend claps steadily. Mark where it is at each
      clap. What happens to the gaps?
    sources:
      - "The Schools' Observatory, Galileo Galilei: schoolsobservatory.org.uk/learn/careers/astronomy/galileo"
      - "History Today, Galileo observes the satellites of Jupiter: historytoday.com/richard-cavendish/galileo-observes-satellites-jupiter"

  - name: Isaac Newton
    fields: [Physics, Mathematics]
    prizes: 0
    citations: 3k
    game_value: true
    emblem: falling-apple
    say: EYE-zuk NYOO-tun
    born: 1643
    died: 1727
    country: United Kingdom
    known_for: Explained gravity and the rainbow's colours
    prize_note: Nobel Prizes began in 1901, after this lifetime had ended.
    early: >-
      Drop a ball. The Earth pulls it down. He found out that the same pull holds on to the Moon.
    bio: >-
      What pulls an apple to the ground? Isaac Newton worked out that the very same pull, gravity,
      keeps the Moon going around the Earth. He also used a piece of glass to show that sunlight has
      every colour of the rainbow hiding inside.
    story: >-
      When plague closed his university in 1665, he went home to the family farm and thought. There
      he began inventing calculus, the mathematics of change, and wondering how far gravity reaches.
      Twenty years later his book, the Principia, explained tides, comets and planets with three
      laws of motion and one of gravity. In old age he said that a falling apple had set him
      thinking. There is no evidence that it hit him on the head.
    fact: He was put in charge of making England's coins, and hunted down forgers like a detective.
    question: If you could switch gravity off for one minute, what would happen in this room?
    try_this: >-
      Shine a white lamp on the shiny side of an old CD, and tilt it. Which colours were hiding in
      the white light? Draw them in order.
    sources:
      - "Lapham's Quarterly, Isaac Newton: laphamsquarterly.org/contributors/newton"

  - name: Marie Curie
    fields: [Physics, Chemistry]
    prizes: 2
    citations: 115k
    game_value: true
    emblem: glowing-flask
    say: muh-REE KYOO-ree
    born: 1867
    died: 1934
    country: Poland
    known_for: Discovered radium and polonium
    prize_note: >-
      Nobel Prizes in Physics, 1903, and Chemistry, 1911, for her work on radioactivity and two new
      elements.
    early: >-
      She worked with big pots of rock. It took years. She found new stuff that can glow in the
      dark!
    bio: >-
      In a leaky shed in Paris, Marie Curie stirred huge pots of crushed rock. She was hunting for
      something that gave off invisible rays. She and her husband Pierre found two new elements, and
      one of them, radium, glowed in the dark!
    story: >-
      Women could not go to university in Warsaw, so Maria Skłodowska studied at secret classes and
      worked as a governess until she could afford Paris. There she gave radioactivity its name, and
      called her first new element polonium after her homeland. She became the first person to win
      two Nobel Prizes. During the First World War she fitted vans with X-ray machines and drove to
      the front, so that surgeons could find bullets in wounded soldiers.
    fact: Her notebooks are still radioactive, more than a hundred years after she wrote in them.
    question: She named an element after her country. What would you name one after?
    try_this: >-
      She had to separate a tiny bit of radium from heaps of rock. Mix sand, pebbles and paper
      clips, then plan how to separate them with a sieve and a fridge magnet.
    sources:
      - "Museo Galileo, Marie Curie: brunelleschi.imss.fi.it/itineraries/biography/MarieCurie.html"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"

  - name: Albert Einstein
    fields: [Physics]
    prizes: 1
    citations: 34k
    citations_index: Scopus
    citations_year: 2025
    emblem: bent-space
    say: AL-bert EYEN-styne
    born: 1879
    died: 1955
    country: Germany
    known_for: Showed that space and time can bend
    prize_note: >-
      Nobel Prize in Physics, 1921, for explaining how light knocks electrons out of metal.
    early: >-
      What if you could chase a beam of light? He thought hard. He found that time can go fast or
      slow.
    bio: >-
      As a teenager, Albert Einstein wondered what it would be like to chase a beam of light. He
      kept on wondering for ten years. In the end he discovered that time can run fast or slow, and
      that heavy things like the Sun bend the space around them.
    story: >-
      Unable to get a university job, he checked other people's inventions in a Swiss patent office.
      In 1905, in his spare time, he published four papers that changed physics, one of them linking
      energy to mass. His theory of gravity predicted that the Sun would bend starlight, and an
      eclipse in 1919 showed that it does. He was Jewish, and when the Nazis took power in 1933 he
      left Germany for good.
    fact: >-
      The map on a phone needs his ideas: clocks on satellites tick a tiny bit faster than clocks on
      the ground.
    question: What is something you have wondered about for a very long time?
    try_this: >-
      Hold a stretchy cloth flat, put an orange in the middle and roll a small ball past it. The dip
      bends the ball's path, a little as the Sun bends space.
    sources:
      - "ORKG Ask, The theory of special relativity: ask.orkg.org/en/item/148922888/2.-The-Theory-of-Special-Relativity"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: John Bardeen
    fields: [Physics]
    prizes: 2
    citations: 2k
    game_value: true
    emblem: transistor
    say: JON bar-DEEN
    born: 1908
    died: 1991
    country: USA
    known_for: Co-invented the transistor
    prize_note: >-
      Nobel Prizes in Physics, 1956 and 1972, for the transistor and for explaining superconductors.
    early: He and a friend made a new kind of switch. It was small. Now a phone has lots of them!
    bio: >-
      Inside a phone are billions of tiny electric switches called transistors. Quiet John Bardeen
      and his friend Walter Brattain made the very first one. They built it from a crystal, some
      gold foil and a little plastic triangle.
    story: >-
      Early computers ran on hot glass tubes that kept burning out. The transistor, first made at
      Bell Labs in December 1947, did the same job with a scrap of crystal. That would be enough for
      most lifetimes, but he moved on to a puzzle that had beaten physicists for over forty years:
      why do some very cold metals carry electricity with no resistance at all? With Leon Cooper and
      Robert Schrieffer, he showed that the electrons travel in pairs.
    fact: >-
      The King of Sweden teased him for bringing only one of his children to the Nobel ceremony. He
      promised to bring all three next time, and he did!
    question: How many things in your home might have tiny switches hidden inside?
    try_this: >-
      Be a row of switches. Hold hands, and pass a gentle squeeze along only while your own switch
      is on. Can one person stop the whole message?
    sources:
      - "David Darling's encyclopedia, John Bardeen: daviddarling.info/encyclopedia/B/Bardeen.html"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"

  - name: Chien-Shiung Wu
    fields: [Physics]
    prizes: 0
    citations: 80k
    game_value: true
    emblem: mirror
    say: chyen-SHYUNG WOO
    born: 1912
    died: 1997
    country: China
    known_for: Showed that nature tells left from right
    early: >-
      Are left and right just the same? She did a test on small, cold bits of stuff. No, they are
      not!
    bio: >-
      Scientists were sure that a world in a mirror would work just like ours. Chien-Shiung Wu made
      some atoms very, very cold and watched them closely. Surprise! Nature can tell left from
      right.
    story: >-
      Her father believed that girls deserved an education, so he opened a school for them. She went
      on to become one of the most careful experimenters in America. In 1956 she lined up the
      spinning centres of cobalt atoms and counted the electrons that flew out. More went one way
      than the other, breaking a supposed law of nature. The two men who had suggested the test won
      the next year's Nobel Prize. She was left out.
    fact: She gave up a trip to Europe and Asia so that she could get on with her famous experiment.
    question: "Who deserves the prize: the person who has the idea, or the person who tests it?"
    try_this: >-
      Print capital letters and hold them up to a plastic mirror. Which look just the same? Which
      let you tell the mirror world from ours?
    sources:
      - "JSTOR Daily, Chien-Shiung Wu, the First Lady of Physics: daily.jstor.org/chien-shiung-wu-the-first-lady-of-physics/"

  - name: Mildred Dresselhaus
    fields: [Physics]
    prizes: 0
    citations: 160k
    citations_index: Scopus
    citations_year: 2025
    emblem: pencil-and-carbon
    say: MIL-drid DRESS-ul-house
    born: 1930
    died: 2017
    country: USA
    known_for: Uncovered the secrets of carbon
    early: >-
      Look at the tip of your pencil. It is made of thin, thin sheets. She found out how they work.
    bio: >-
      The grey stuff in your pencil is carbon. Many scientists thought it was boring, but Mildred
      Dresselhaus did not. She found out so much about its thin sheets and tiny tubes that people
      called her the Queen of Carbon.
    story: >-
      She grew up poor in New York, where free violin lessons introduced her to families who knew
      about good schools. At college a teacher, Rosalyn Yalow, urged her to become a physicist. She
      mapped how electrons move through graphite, and predicted that a carbon nanotube could behave
      like a metal or not, depending on how it is rolled. In fifty years at MIT she also worked hard
      to make room for the women who came after her.
    fact: >-
      She helped to write about 1,700 scientific papers. That is one a week for more than thirty
      years.
    question: What is something that others find boring but you find interesting?
    try_this: >-
      Roll a sheet printed with hexagons into a tube, first straight and then on a slant. You have
      made models of two different carbon nanotubes. Compare their patterns.
    sources:
      - "MIT News Office, obituary: mpc-www.mit.edu/component/k2/item/5950"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Stephen Hawking
    fields: [Physics]
    prizes: 0
    citations: 54k
    citations_index: Scopus
    citations_year: 2025
    emblem: black-hole
    say: STEE-vun HAW-king
    born: 1942
    died: 2018
    country: United Kingdom
    known_for: Predicted that black holes glow
    early: >-
      A black hole pulls things in. Not even light gets out. But he worked out that it should glow a
      bit.
    bio: >-
      A black hole pulls so hard that even light cannot get out. But Stephen Hawking worked out that
      black holes should give off a very faint glow. He used a wheelchair and spoke through a
      computer, and he told the whole world about space.
    story: >-
      At 21 he learned that he had motor neurone disease, and doctors gave him a few years to live.
      He lived to be 76. In 1974 he combined the physics of the very heavy with the physics of the
      very small, and found that black holes should slowly leak away. The glow is far too faint for
      telescopes to see. His book A Brief History of Time sold millions of copies, although he
      allowed it just one equation.
    fact: He threw a party for time travellers and sent out the invitations afterwards. Nobody came.
    question: If you could ask one question about the universe, what would it be?
    try_this: >-
      Roll a small ball around the inside of a big bowl. How fast must it go to get out? Inside a
      black hole, no speed is enough.
    sources:
      - "Aeon, A brief history of Stephen Hawking's greatest equation: aeon.co/essays/a-brief-history-of-stephen-hawkings-greatest-equation"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Jacob Bekenstein
    fields: [Physics]
    prizes: 0
    citations: 19k
    citations_index: Scopus
    citations_year: 2025
    emblem: vanishing-teacup
    say: JAY-kub BEK-un-styne
    born: 1947
    died: 2015
    country: Mexico
    known_for: Measured what a black hole hides
    early: >-
      A black hole grows when things fall in. He found that its size tells us how much it can hide.
    bio: >-
      If you drop a cup of tea into a black hole, is every trace of it gone? Jacob Bekenstein's
      teacher asked him that. After months of thinking he had an answer: the black hole grows a
      little, and its size tells you how much it is hiding.
    story: >-
      Physics has a rule that the total disorder of the universe, its entropy, never goes down.
      Black holes seemed to cheat by swallowing the mess. As a student in 1972, he proposed that a
      black hole has entropy of its own, measured by the area of its surface. Stephen Hawking
      thought this was wrong and said so. Then Hawking's own calculations showed that the student
      had been right, and the formula now carries both their names.
    fact: >-
      He worked out that there is a limit to how much information can fit in anything, even your
      brain.
    question: How would you tell someone famous that you think they are wrong?
    try_this: >-
      Lay out ten counters, five red and then five blue. Shake them in a bag and lay them out again,
      ten times. Does the tidy order come back? Entropy measures such mixing.
    sources:
      - "Web of Stories, John Wheeler on Bekenstein and the teacups: webofstories.com/play/john.wheeler/86"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Shuji Nakamura
    fields: [Physics]
    prizes: 1
    citations: 69k
    citations_index: Scopus
    citations_year: 2025
    emblem: blue-bulb
    say: SHOO-jee nah-kah-MOO-rah
    born: 1954
    country: Japan
    known_for: Made the bright blue LED
    prize_note: Nobel Prize in Physics, 2014, for the blue LED.
    early: >-
      He tried for years to make a small, bright blue light. At last he did! Now it helps light our
      homes.
    bio: >-
      People could make little red lights and little green lights, called LEDs, but a bright blue
      one seemed impossible. Shuji Nakamura tried for years until he did. With blue, we can make
      white light bulbs that use very little electricity.
    story: >-
      He worked for a small chemical company on the Japanese island of Shikoku, building and mending
      much of his own equipment. Most experts had given up on a crystal called gallium nitride, so
      he chose it. Even when he was told to stop, he carried on, and in 1993 he had a dazzling blue
      light. He shared the Nobel Prize with Isamu Akasaki and Hiroshi Amano, whose discoveries had
      opened the way.
    fact: Most white LED bulbs are really blue inside. A yellow coating makes the light look white.
    question: How do you decide when to keep trying and when to stop?
    try_this: >-
      Look through a magnifying glass at a white patch on a screen. Can you find the tiny red, green
      and blue lights? Which are lit in a yellow patch?
    sources:
      - "Fact Monster, Shuji Nakamura: factmonster.com/encyclopedia/science/physics/physics-bios/nakamura-shuji"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Andre Geim
    fields: [Physics]
    prizes: 1
    citations: 317k
    citations_index: Scopus
    citations_year: 2025
    emblem: floating-frog
    say: AHN-dray GUYM ("guy" with an m)
    born: 1958
    country: Russia
    known_for: Made graphene with sticky tape
    prize_note: Nobel Prize in Physics, 2010, for experiments with graphene.
    early: >-
      He made a frog float in the air! Then he used tape to peel off a sheet. No sheet is as thin.
    bio: >-
      Andre Geim once made a live frog float in the air with a giant magnet. The frog was fine!
      Later he and a friend used sticky tape to peel a sheet just one atom thick from the stuff in
      pencils.
    story: >-
      His laboratory had a habit called Friday night experiments: trying odd ideas just to see what
      happened. Most went nowhere. But in Manchester in 2004, he and Konstantin Novoselov reported
      that peeling graphite again and again with tape leaves graphene, a honeycomb of carbon a
      single atom thick. Many had thought such a sheet could not exist on its own. It turned out to
      be stronger than steel, nearly transparent and excellent at carrying electricity.
    fact: He once named his pet hamster, Tisha, as co-author of a scientific paper.
    question: What silly experiment would you like to try?
    try_this: >-
      Scribble a dark patch with a pencil and lift some off with sticky tape. Press clean tape on
      that and peel again. How many times until you can hardly see it?
    sources:
      - "New Scientist, Shoestring solutions to big physics: newscientist.com/article/mg22029481-800-improvise-shoestring-solutions-to-big-physics/"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Juan Maldacena
    fields: [Physics]
    prizes: 0
    citations: 66k
    citations_index: Scopus
    citations_year: 2025
    emblem: hologram
    say: HWAHN mal-dah-SEH-nah
    born: 1968
    country: Argentina
    known_for: Imagined a universe as a hologram
    early: >-
      He thinks about space. He dreamed up a world with a trick. Its edge tells you all that goes on
      in it.
    bio: >-
      A hologram is a flat picture that looks deep. Juan Maldacena, from Argentina, used maths to
      imagine a whole universe that works like that. Everything happening inside it is also written
      on its edge, as if a tin's label told you all about the soup.
    story: >-
      Physics has two great rulebooks, one for gravity and one for tiny particles, and they do not
      fit together. In 1997, aged 29, he proposed a kind of dictionary between them. A model
      universe with gravity can be described exactly by particles, without gravity, living on its
      boundary. A problem too hard in one language may be easy in the other. Our own universe has a
      different shape, so whether it works this way is an open question.
    fact: >-
      At a conference dinner in 1998, about 300 physicists danced the Macarena with new words about
      his idea.
    question: How much can you tell about something from its shadow?
    try_this: >-
      Hide an object behind a sheet of paper and use a lamp to cast its shadow. How many different
      flat shadows does a friend need to guess the solid shape?
    sources:
      - "International Centre for Theoretical Sciences, Juan Maldacena: icts.res.in/people/juan-maldacena"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Nicola Spaldin
    fields: [Physics, Chemistry]
    prizes: 0
    citations: 51k
    citations_index: Scopus
    citations_year: 2025
    emblem: magnet
    say: NIK-uh-luh SPAWL-din
    born: 1969
    country: United Kingdom
    known_for: Designed magnetic, electric crystals
    early: >-
      She dreams up new kinds of stuff. Some can do two tricks at once. One trick is to be a magnet.
    bio: >-
      Some crystals are magnets, and some have an electric plus end and minus end. Hardly any are
      both. Nicola Spaldin found out why, and used a computer to design crystals that can do the two
      tricks at once.
    story: >-
      A colleague's passing remark set her wondering why so few materials are both magnetic and
      electrically polarised. In 2000 she published the reason: the two properties usually need
      atoms with opposite arrangements of electrons. Knowing the obstacle showed her ways around it,
      such as giving each job to a different kind of atom in the same crystal. These materials,
      called multiferroics, might one day let computers store information using far less energy.
    fact: >-
      After about two lectures at university, she decided she was not clever enough to be a
      physicist. She went on to win big prizes for physics.
    question: If you could invent a material with two powers, which two would you pick?
    try_this: >-
      Test paper clips and scraps of tissue with a fridge magnet, then with a plastic ruler rubbed
      on wool. Which does the magnetic pull lift, and which does the electric pull lift?
    sources:
      - "Physics World, Engineering world-changing materials: physicsworld.com/a/engineering-world-changing-materials-nicola-spaldin-on-the-importance-of-curiosity-driven-research-and-what-it-means-to-be-a-physicist"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Xiaowei Zhuang
    fields: [Physics, Biology]
    prizes: 0
    citations: 50k
    citations_index: Scopus
    citations_year: 2025
    emblem: microscope
    say: shyow-WAY JWAHNG (shyow rhymes with "now")
    born: 1972
    country: China
    known_for: Saw inside cells with blinking lights
    early: >-
      You are made of small cells. She makes bits of a cell blink. Then she maps the dots to see its
      shape.
    bio: >-
      The parts inside a cell are so small that they blur together, even under a microscope. Xiaowei
      Zhuang made them blink like fairy lights, a few at a time. Then she put all the dots together
      into one sharp picture.
    story: >-
      For over a century, it seemed that a light microscope could never separate things closer than
      about half a wavelength of light. Her team at Harvard found dyes that can be switched on and
      off. When only a few molecules shine at once, each can be pinpointed, and thousands of
      snapshots add up to a detailed image. With this method, called STORM, they discovered evenly
      spaced rings inside nerve fibres that nobody had ever seen.
    fact: She started university in China when she was only 15.
    question: What would you look at if you could see things a thousand times smaller than a hair?
    try_this: >-
      Choose a secret shape on squared paper and call out its squares, three at a time and in any
      order. A friend marks the dots. When can they see the picture?
    sources:
      - "Heinrich Wieland Prize, 2022: heinrich-wieland-prize.de/laureates/since-2020/articles/id-2022-professor-xiaowei-zhuang-phd.html"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Louis Pasteur
    fields: [Chemistry, Biology]
    prizes: 0
    citations: 8k
    game_value: true
    emblem: milk-bottle
    say: LOO-ee pas-TUR
    born: 1822
    died: 1895
    country: France
    known_for: Fought germs with heat and vaccines
    prize_note: Nobel Prizes began in 1901, after this lifetime had ended.
    early: >-
      Germs are too small to see. They make milk go bad. He showed that heat can kill them and keep
      food safe.
    bio: >-
      Why does milk go sour? Louis Pasteur showed that tiny living germs spoil our food and drink,
      and that gentle heating kills them. He also made a vaccine for a boy who had been bitten by a
      dog with rabies, and the boy lived.
    story: >-
      Many people believed that living things simply appear in rotting food. To test this, he boiled
      broth in flasks with long, curved necks, which let air in but trapped dust. The broth stayed
      clear until he broke off the neck: microbes come only from other microbes. His work helped
      persuade surgeons to clean their instruments, and rescued French silk farms from disease. Look
      for the word pasteurised on a milk carton and you will find his name.
    fact: As a teenager he was an ordinary pupil, but very good at drawing portraits.
    question: How could you convince someone that germs are real if they cannot see them?
    try_this: >-
      Put a little washable paint on one person's hand, as pretend germs, and pass a ball around.
      Where do the germs end up? Does soap shift them better than water alone?
    sources:
      - "Wikipedia, Louis Pasteur: wikipedia.org/wiki/Louis_Pasteur"

  - name: Linus Pauling
    fields: [Chemistry]
    prizes: 2
    citations: 25k
    citations_index: Scopus
    citations_year: 2025
    emblem: peace-dove
    say: LY-nus PAW-ling
    born: 1901
    died: 1994
    country: USA
    known_for: Explained how atoms hold together
    prize_note: >-
      Nobel Prizes in Chemistry, 1954, for the chemical bond, and Peace, 1962, for opposing nuclear
      tests.
    early: >-
      All things are made of small bits. He showed how the bits hold on tight. He worked hard for
      peace, too.
    bio: >-
      Linus Pauling explained how atoms hold on to each other to make everything around us. He also
      knew that testing nuclear bombs was poisoning the air. So he asked thousands of scientists to
      help him say stop, and he won a prize for peace.
    story: >-
      He used the new physics of the atom to explain why molecules have the shapes they do. Ill in
      bed in 1948, he folded a sheet of paper and found the spiral shape hidden in many proteins.
      With his wife, Ava Helen, he gathered about 11,000 scientists' signatures against nuclear
      tests. He could be wrong, too: his model of DNA had three strands, and careful trials did not
      support his big claims for vitamin C.
    fact: He left school without a diploma. The school gave him one about 45 years later.
    question: Should scientists speak up about how their discoveries are used?
    try_this: >-
      Build molecules from balls of clay and straws. Hydrogen takes one straw, oxygen two and carbon
      four. Can you make water from one oxygen and two hydrogens? What else can you make?
    sources:
      - "Linus Carl Pauling, a biography: docslib.org/doc/7025519/linus-carl-pauling-pg"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Frederick Sanger
    fields: [Chemistry, Biology]
    prizes: 2
    citations: 16k
    game_value: true
    emblem: protein-beads
    say: FRED-rik SANG-er
    born: 1918
    died: 2013
    country: United Kingdom
    known_for: Found ways to read proteins and DNA
    prize_note: Nobel Prizes in Chemistry, 1958 and 1980, for reading insulin and for reading DNA.
    early: You have a long code in you. It is like a string of beads. He found a way to read it.
    bio: >-
      Your body is built from tiny chains, a bit like strings of beads. Frederick Sanger spent about
      ten years working out the order of the beads in just one, called insulin. Then he invented a
      way to read DNA, the recipe for every living thing.
    story: >-
      Imagine tearing up many copies of a sentence and rebuilding it from the overlapping scraps.
      That is how he found the order of the 51 building blocks in insulin, proving that a protein
      has an exact sequence. In 1977 he published a method for DNA, which was later used to read the
      three billion letters of the human genome. He liked working with his own hands, and at 65 he
      retired to look after his garden.
    fact: He turned down a knighthood because he did not want to be called Sir.
    question: How would you put a torn-up message back together?
    try_this: >-
      Write the same sentence on three strips of paper and tear each in different places. Swap
      scraps with a friend, and use the overlaps to rebuild their sentence.
    sources:
      - "National Portrait Gallery, Frederick Sanger: npg.org.uk/collections/search/person.php?LinkID=mp06016"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"

  - name: Rosalind Franklin
    fields: [Chemistry, Biology]
    prizes: 1
    citations: 58k
    game_value: true
    emblem: double-helix
    say: ROZ-uh-lind FRANK-lin
    born: 1920
    died: 1958
    country: United Kingdom
    known_for: Helped reveal the shape of DNA
    prize_note: >-
      No Nobel Prize: she died four years before the prize for DNA, and only the living can be
      nominated. This game gives her a Nomoose anyway.
    early: >-
      You have a code in you. It helps you grow. She used X-rays to help find its shape. It has a
      twist!
    bio: >-
      Rosalind Franklin used X-rays to take pictures of DNA, the tiny recipe inside living things.
      Her work helped to show that it is shaped like a twisted ladder. She died before the Nobel
      Prize for that discovery was given, so this game gives her a medal of its own.
    story: >-
      In London in 1952, she and her student Raymond Gosling made Photograph 51, an X-shaped pattern
      that pointed to a spiral. James Watson and Francis Crick used her measurements, without asking
      her, to build their model of the double helix. She went on to lead pioneering work on viruses,
      but died of cancer at 37. Four years later, Watson, Crick and Maurice Wilkins shared a Nobel
      Prize. Her part took much longer to be recognised.
    fact: A robot rover built to look for signs of life on Mars is named after her.
    question: When a team discovers something, how can you make sure that everyone gets thanked?
    try_this: >-
      Make a ladder from two pipe cleaners and paper rungs, then twist it into a double helix. Draw
      it from the side and from the end. What does each view tell you?
    sources:
      - "Wikipedia, Rosalind Franklin: en.wikipedia.org/?oldid=649881286"

  - name: Tu Youyou
    fields: [Chemistry, Biology]
    prizes: 1
    citations: 44k
    game_value: true
    emblem: wormwood-medicine
    say: TOO yoh-YOH
    born: 1930
    country: China
    known_for: Found a malaria medicine in a plant
    prize_note: Nobel Prize in Medicine, 2015, for a new treatment for malaria.
    early: >-
      A bug bite can make you sick. She read old books and found a plant to help. It saved lots of
      lives.
    bio: >-
      Malaria is a dangerous fever spread by mosquitoes. Tu Youyou searched old Chinese books for a
      cure, and found a clue about a plant called sweet wormwood. The medicine she made from it has
      saved millions of lives.
    story: >-
      In 1969 she joined a secret Chinese project to beat malaria. Her team tested hundreds of
      herbal extracts, but sweet wormwood worked only sometimes. Then she reread a recipe about
      1,600 years old, which said to soak the plant in water and wring out the juice. It said
      nothing about boiling. Was heat destroying the medicine? A cooler method worked, and she
      volunteered to take the extract herself to check its safety. The drug is called artemisinin.
    fact: >-
      Her name comes from an ancient poem, in which deer call "you-you" as they nibble wild
      wormwood.
    question: How could you find out whether an old remedy really works?
    try_this: >-
      Put one tea bag in cold water and one in lukewarm water, and compare the colours every minute.
      Don't drink them. Does warmth change what comes out of a plant?
    sources:
      - "Asia Research News, Tu Youyou: asiaresearchnews.com/content/tu-youyou"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"

  - name: Barry Sharpless
    fields: [Chemistry]
    prizes: 2
    citations: 87k
    citations_index: Scopus
    citations_year: 2025
    emblem: click-buckle
    say: BAIR-ee SHARP-liss
    born: 1941
    country: USA
    known_for: Made molecules click together
    prize_note: >-
      Nobel Prizes in Chemistry, 2001 and 2022, for mirror-image molecules and for click chemistry.
    early: >-
      Click! A seat belt snaps shut. He found small bits that snap like that. We use them to make
      new things.
    bio: >-
      Joining molecules together can be slow and messy. Barry Sharpless looked for pieces that snap
      together neatly, like the two halves of a seat belt. Click! Now scientists use his click
      chemistry to build new medicines.
    story: >-
      Many molecules come in two mirror-image forms, like your hands, and in a medicine only one may
      do good. He found reactions that make mostly the hand you want, and won a Nobel Prize. By then
      he was already arguing for something new: chemists should stop showing off with difficult
      reactions and use a few that work almost every time. That idea brought a second prize, shared
      with Morten Meldal and Carolyn Bertozzi.
    fact: >-
      He began his first Nobel lecture by talking about fishing. As a boy he longed to catch a
      creature nobody had ever seen.
    question: What can you think of that comes in a left-handed and a right-handed kind?
    try_this: >-
      Build a twisty shape from five linking cubes, then build its mirror image. Can you turn one to
      match the other? Many molecules come in such pairs.
    sources:
      - "Scripps Research, awards: scripps.edu/about/awards/"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Ahmed Zewail
    fields: [Chemistry]
    prizes: 1
    citations: 39k
    citations_index: Scopus
    citations_year: 2025
    emblem: flash-camera
    say: AH-med zeh-WAIL
    born: 1946
    died: 2016
    country: Egypt
    known_for: Caught atoms moving with laser flashes
    prize_note: Nobel Prize in Chemistry, 1999, for watching chemical reactions as they happen.
    early: >-
      Some things are too small and fast to see. He used a quick flash of light. Then he could watch
      them move.
    bio: >-
      Atoms swap partners far too quickly for anyone to see. So Ahmed Zewail, from Egypt, built a
      kind of super-fast camera out of laser flashes. At last people could follow a molecule in the
      very moment it broke apart.
    story: >-
      Chemists knew what went into a reaction and what came out, but the middle was a blur. At
      Caltech in the 1980s, he fired one laser pulse to start a reaction and a second, a moment
      later, to see how far it had got. Changing the delay gave him the frames of a film. He
      measured in femtoseconds: there are about as many of them in one second as there are seconds
      in 32 million years.
    fact: When he was still a schoolboy, his family hung a sign on his door that said "Dr Ahmed".
    question: What would you like to watch in super slow motion?
    try_this: >-
      Draw a flip book of two dots moving apart, with one small step on each page. Flick it fast,
      then slowly. Which page shows the moment when they split?
    sources:
      - "Berkeley College of Chemistry, In honor of Ahmed Zewail: chemistry.berkeley.edu/ahmed-zewail-nobel-winning-science-envoy-to-middle-east"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Frances Arnold
    fields: [Chemistry]
    prizes: 1
    citations: 53k
    citations_index: Scopus
    citations_year: 2025
    emblem: petri-dish
    say: FRAN-siss AR-nuld
    born: 1956
    country: USA
    known_for: Bred new enzymes by evolution
    prize_note: Nobel Prize in Chemistry, 2018, for the directed evolution of enzymes.
    early: >-
      She makes small helpers that do jobs for us. How? Make lots. Pick the best. Then do it all
      once more!
    bio: >-
      Enzymes are tiny helpers that get jobs done inside living things. Frances Arnold bred new
      ones, the way farmers breed sheep: make lots, pick the best, and do it again. Enzymes made her
      way help to wash clothes and make medicines.
    story: >-
      Other scientists were trying to design better enzymes piece by piece, but the molecules were
      too complicated to predict. She let evolution do the designing. She made random changes to a
      gene, tested the results and bred from the winners. Her enzymes even learned to join carbon to
      silicon, which no known living thing does. When one of her team's later results could not be
      repeated, she withdrew it and apologised in public, and was widely praised for it.
    fact: Before she became a scientist, she drove a taxi in Pittsburgh.
    question: Why is it useful for a scientist to say "I was wrong"?
    try_this: >-
      Make three paper spinners, each a little different, and drop them. Copy the slowest three
      times, with one small change each. After three rounds, has your spinner improved?
    sources:
      - "Berkeley College of Chemistry, Meet Frances Arnold: chemistry.berkeley.edu/news/meet-frances-arnold-teenage-rebel-turned-nobel-laureate"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Vivian Yam
    fields: [Chemistry]
    prizes: 0
    citations: 42k
    citations_index: Scopus
    citations_year: 2025
    emblem: glowing-screen
    say: VIV-ee-un YAM
    born: 1963
    country: Hong Kong
    known_for: Designed molecules that glow
    early: >-
      She makes new stuff that glows. Some of it has gold in it! It can help to light up a screen.
    bio: >-
      As a girl in Hong Kong, Vivian Yam loved the colours of flowers and the sky. She grew up to
      build molecules that glow in colours she chose. Some have gold inside, and they can light up a
      screen without using much power.
    story: >-
      A great deal of the world's electricity goes on making light, so a better way to glow matters.
      She surrounded metal atoms with carefully chosen carbon frameworks, tuning how they take in
      energy and give it out again. The best materials for phone screens relied on iridium, a very
      rare metal, and she showed that gold compounds could do the job too. She also designed
      molecules to catch sunlight, and others that signal when a chemical is nearby.
    fact: At 38 she became the youngest member of the Chinese Academy of Sciences.
    question: How many different things can you think of that make their own light?
    try_this: >-
      Cover half of a glow-in-the-dark sticker and hold it under a lamp. Uncover it inside a dark
      box. Which half glows, and where did its energy come from?
    sources:
      - "Asian Scientist, Vivian Yam: asianscientist.com/2020/11/features/asias-scientific-trailblazers-vivian-yam/"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Jennifer Doudna
    fields: [Chemistry, Biology]
    prizes: 1
    citations: 93k
    citations_index: Scopus
    citations_year: 2025
    emblem: gene-scissors
    say: JEN-ih-fer DOWD-nuh
    born: 1964
    country: USA
    known_for: Co-invented scissors for editing genes
    prize_note: Nobel Prize in Chemistry, 2020, for a way to edit genes.
    early: >-
      Each cell has a long code in it. She and a friend found a way to snip it at just one spot.
    bio: >-
      Some germs carry tiny scissors for snipping up viruses. Jennifer Doudna and Emmanuelle
      Charpentier learned how to aim those scissors at any gene they chose. Now doctors can use them
      to treat some illnesses that people are born with.
    story: >-
      She grew up in Hawaii, curious about its rainforest plants, and got hooked on science by a
      book about DNA that her father left for her. In 2012 she and Charpentier showed that a
      bacterial defence, CRISPR-Cas9, can be programmed to cut DNA at a chosen spot. Eleven years
      later it was an approved treatment for sickle cell disease. She also called on the world to
      discuss which changes to human genes should never be made.
    fact: >-
      Some of the first clues about these gene scissors came from scientists studying the bacteria
      that make yoghurt.
    question: If we can change living things, who should decide which changes are all right?
    try_this: >-
      Write a long line of the letters A, C, G and T. Give a friend five letters from it as a guide.
      Can they find the match, tear the strip there and tape in new letters?
    sources:
      - "Nobel Prize, her autobiography: nobelprize.org/prizes/chemistry/2020/doudna/biographical"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Omar Yaghi
    fields: [Chemistry]
    prizes: 1
    citations: 226k
    citations_index: Scopus
    citations_year: 2025
    emblem: desert-water
    say: OH-mar YAH-ghee
    born: 1965
    country: Jordan
    known_for: Pulled water out of desert air
    prize_note: Nobel Prize in Chemistry, 2025, for metal-organic frameworks.
    early: >-
      He makes stuff that is full of small holes. It is like a sponge. It can pull water from dry
      air!
    bio: >-
      When Omar Yaghi was a boy in Jordan, the taps ran for just a few hours every week or two. He
      grew up to invent crystals full of tiny holes, like sponges. They can soak up water from dry
      desert air!
    story: >-
      His parents were Palestinian refugees, and the large family shared one room. At ten he slipped
      into a library and found drawings of molecules, which he thought beautiful before he knew what
      they were. At fifteen he left for America, speaking little English. He learned to link metal
      atoms with carbon-based rods into orderly scaffolds called metal-organic frameworks. By
      changing the parts, chemists can tailor the holes to catch water, store fuel or trap carbon
      dioxide.
    fact: >-
      If you could unfold all the inside walls in a spoonful of his crystals, they would cover a
      football pitch.
    question: If your water came only once a week, what would you save it for?
    try_this: >-
      Build a cube frame from straws and balls of clay, then another with longer straws. Which
      objects fit inside each? He changes the rods in his crystals to change the holes.
    sources:
      - "Science in the Classroom, on water from air: scienceintheclassroom.org/research-papers/solar-powered-material-turns-air-water"
      - "Nobel Prize API: github.com/Tristan-Hotham/nobel-brain-drain, data/laureates.csv"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Zhenan Bao
    fields: [Chemistry]
    prizes: 0
    citations: 168k
    citations_index: Scopus
    citations_year: 2025
    emblem: electronic-hand
    say: juh-NAHN BOW (as in "now")
    born: 1970
    country: China
    known_for: Made stretchy electronic skin
    early: >-
      Your skin can stretch and feel. She made a fake skin that can, too. One day it may help a
      robot hand.
    bio: >-
      Your skin can stretch, feel a tickle and mend itself. Zhenan Bao made an electronic skin that
      can do those things too. One day it may help people with artificial hands to feel what they
      touch.
    story: >-
      Electronics are usually hard and brittle, while bodies are soft and always moving. Born in
      Nanjing and working at Stanford, she set out to close that gap by designing plastics that
      carry electrical signals even while being stretched. Some have chemical bonds that join up
      again after a cut. Her team made sensors that turn pressure into pulses like those in our
      nerves, and a smart bandage that keeps watch on a wound as it heals.
    fact: Her team made a sensor so delicate that it could feel the weight of a fly.
    question: Close your eyes and touch something. What can your skin tell you about it?
    try_this: >-
      Shut your eyes and feel a coin, a button and a leaf. Try again in thick gloves. List what an
      electronic skin would have to sense to tell them apart.
    sources:
      - "Stanford Magazine, The science of skin: stanfordmag.org/contents/the-science-of-skin"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Maria Sibylla Merian
    fields: [Biology]
    prizes: 0
    citations: 67k
    game_value: true
    emblem: butterfly
    say: mah-REE-ah zih-BIL-ah MAY-ree-ahn
    born: 1647
    died: 1717
    country: Germany
    known_for: Painted how caterpillars transform
    prize_note: Nobel Prizes began in 1901, after this lifetime had ended.
    early: >-
      She loved bugs. She watched them hatch, grow and get wings. She drew each one on the plant
      that it ate.
    bio: >-
      How does a caterpillar get its wings? Maria Sibylla Merian kept caterpillars in boxes and
      painted each step: egg, caterpillar, pupa, butterfly! She even sailed to South America to find
      more.
    story: >-
      She began raising silkworms at thirteen. Others had already shown that insects hatch from
      eggs, but she pictured each one alive, at every stage, on the plant it ate. In 1699, aged 52,
      she sold her paintings and sailed with her daughter to Suriname, then a Dutch colony. Enslaved
      African and Indigenous people there found creatures for her and taught her about plants. The
      book she made is one of the first to show how species depend on each other.
    fact: >-
      People scoffed at her picture of a spider big enough to eat a bird. Such spiders really exist.
    question: What small creature could you watch every day for a month?
    try_this: >-
      Find a small creature outdoors, and draw it on its plant without touching it. Write down the
      date. Look at the same plant next week: what has changed?
    sources:
      - "Royal Collection Trust, Merian and Metamorphosis: rct.uk/collection/themes/exhibitions/maria-merians-butterflies/the-queens-gallery-palace-of-holyroodhouse/merian-and-metamorphosis"

  - name: Mary Anning
    fields: [Biology]
    prizes: 0
    citations: 98k
    game_value: true
    emblem: ammonite
    say: MAIR-ee AN-ing
    born: 1799
    died: 1847
    country: United Kingdom
    known_for: Dug sea reptiles out of the cliffs
    prize_note: Nobel Prizes began in 1901, after this lifetime had ended.
    early: >-
      She went to the beach to hunt for old bones. She found big sea beasts in the rock. They lived
      long ago.
    bio: >-
      After storms, Mary Anning searched the beach with her hammer and her basket. When she was
      about twelve, she and her brother uncovered the skeleton of a giant sea reptile. Her fossils
      showed that amazing animals lived long before us.
    story: >-
      Her family in Lyme Regis was poor, and sold fossils to tourists to get by. With little
      schooling, she taught herself anatomy and became better at reading bones than many professors.
      She found the first complete plesiosaur and the first flying reptile known in Britain. The
      work was dangerous: a landslide killed her dog, Tray, and only just missed her. Gentlemen
      bought her finds and wrote about them, often without her name. Their Geological Society did
      not admit women.
    fact: She helped to work out that some strange lumpy stones were really fossil poo.
    question: What might someone dig up from our time in a million years?
    try_this: >-
      Press a shell or a toy into clay, then take it away. Swap prints with a friend. What can you
      work out from the print alone, and what can't you?
    sources:
      - "Dorset Ancestors, Mary Anning: dorset-ancestors.com/mary-anning-fossil-collector-of-lyme-regis/"
      - "The Geological Society, Dimorphodon macronyx: geolsoc.org.uk/Library-and-Information-Services/Collection-Highlights/Mary-Anning-and-the-Geological-Society/pterosaurs-coprolites-and-sepia/dimorphodon-macronyx"

  - name: Charles Darwin
    fields: [Biology]
    prizes: 0
    citations: 110k
    game_value: true
    emblem: finch
    say: CHARLZ DAR-win
    born: 1809
    died: 1882
    country: United Kingdom
    known_for: Explained how living things evolve
    prize_note: Nobel Prizes began in 1901, after this lifetime had ended.
    early: >-
      He sailed round the world. He saw lots of birds and plants. He worked out how life can change
      with time.
    bio: >-
      Charles Darwin sailed around the world on a ship called the Beagle, meeting giant tortoises
      and collecting birds. He worked out that living things slowly change over a very long time.
      All of them, even you and a beetle, belong to one huge family.
    story: >-
      His idea takes only a few steps. Young animals and plants differ a little; not all survive; if
      a helpful difference can be inherited, the survivors pass it on. Given enough time, this
      natural selection makes new species. He gathered evidence for twenty years, breeding pigeons
      and dissecting barnacles, until a letter showed that Alfred Russel Wallace had thought of the
      same thing. Their ideas were announced together, and On the Origin of Species followed in
      1859.
    fact: To find out whether worms can hear, he had a bassoon played to them. They took no notice.
    question: Pick an animal. How does its body help it to live where it does?
    try_this: >-
      Scatter paper moths of two colours on a cloth that matches one. Be a bird for five seconds.
      Give each survivor one baby of its own colour, and repeat. What happens?
    sources:
      - "Bank of England, Charles Darwin: bankofengland.co.uk/banknotes/Pages/current/darwin.aspx"
      - "Book Worms, Charles Darwin: book-worms.org/author/68/books"

  - name: George Washington Carver
    fields: [Biology, Chemistry]
    prizes: 0
    citations: 150k
    game_value: true
    emblem: peanut
    say: JORJ WOSH-ing-tun KAR-ver
    born: 1864
    died: 1943
    circa: true
    country: USA
    known_for: Healed worn-out soil with peanuts
    prize_note: >-
      There is no Nobel Prize for biology as a whole, only one for medicine and how bodies work.
    early: >-
      He loved plants. He saw that the soil on farms was worn out. He showed how peas and peanuts
      could help.
    bio: >-
      As a boy, George Washington Carver was so good with flowers that neighbours called him the
      plant doctor. Later he met farmers whose soil was worn out from growing cotton. He showed them
      how planting peanuts could make it healthy again.
    story: >-
      He was born into slavery in Missouri, and the nearest school would not take Black children, so
      he walked to one that would. He became the first Black student at Iowa State, then taught at
      Tuskegee in Alabama for 47 years. Peanuts and peas put nitrogen back into the ground, so he
      urged poor farmers to rotate their crops. For those who could not come to his classes, he
      designed a classroom on a wagon.
    fact: He listed about 300 uses for peanuts, but he did not invent peanut butter.
    question: What do you know how to do that you could teach to a neighbour?
    try_this: >-
      Plant radish seeds in one cup of sand and one of potting soil. Give both the same water and
      light, and measure them for three weeks. Does the soil matter?
    sources:
      - "Kids Discover, A lifetime of work at Tuskegee: online.kidsdiscover.com/unit/george-washington-carver/topic/a-lifetime-of-work-at-tuskegee"

  - name: Rachel Carson
    fields: [Biology]
    prizes: 0
    citations: 60k
    game_value: true
    emblem: pelican
    say: RAY-chul KAR-sun
    born: 1907
    died: 1964
    country: USA
    known_for: Warned of a spring without birdsong
    prize_note: >-
      There is no Nobel Prize for biology as a whole, only one for medicine and how bodies work.
    early: >-
      Bug spray was hurting birds and fish. She wrote a book to tell the world. Then new rules
      helped to save them.
    bio: >-
      Imagine a spring with no birds singing. Rachel Carson saw that sprays meant to kill insects
      were hurting birds and fish too. She wrote a book to warn everyone, and people changed the
      rules.
    story: >-
      She was a marine biologist who wrote bestselling books about the sea. Then she spent four
      years collecting evidence about pesticides such as DDT, which build up as they pass along a
      food chain. Silent Spring appeared in 1962. Chemical companies attacked her, but she calmly
      defended her facts, although she was seriously ill. The United States banned DDT on farms ten
      years later, and its eagles and brown pelicans began to recover.
    fact: She was still at primary school when a magazine first printed one of her stories.
    question: Which sound from nature would you miss the most?
    try_this: >-
      Give twelve pretend insects one counter of spray each. Four fish share out the insects'
      counters, then one eagle takes the fishes'. Who ends up with the most spray?
    sources:
      - "The Free Dictionary, Rachel Carson: encyclopedia2.thefreedictionary.com/Carson%2C+Rachel"

  - name: Rita Colwell
    fields: [Biology]
    prizes: 0
    citations: 50k
    citations_index: Scopus
    citations_year: 2025
    emblem: cloth-filter
    say: REE-tuh KOL-wel
    born: 1934
    country: USA
    known_for: Fought cholera with folded cloth
    early: >-
      Germs in a pond can make you sick. She showed that cloth can trap lots of them. It helps keep
      kids well.
    bio: >-
      Cholera is a serious illness, caused by a germ that hides in water. Rita Colwell found that
      the germ rides on tiny swimming creatures. In Bangladesh, her team showed that pouring water
      through a folded sari catches them, and about half as many people got sick.
    story: >-
      Doctors thought that cholera came only from infected people, and could not explain where it
      went between outbreaks. She found the bacteria living naturally in coastal water, clinging to
      plankton and lying dormant in hard times. It took years for others to believe her. Since
      plankton thrive when the sea warms, she realised that satellites could help to forecast
      outbreaks from space. In 1998 she became the first woman to lead the US National Science
      Foundation.
    fact: >-
      An old sari makes a better filter than a new one, because washing fluffs up the threads and
      shrinks the gaps.
    question: Where does your drinking water come from, and who makes it safe?
    try_this: >-
      Stir tea leaves into water. Pour some through one layer of cloth and some through eight. Which
      catches more? Don't drink it: water can look clean and still hold germs.
    sources:
      - "Colwell and others, Reduction of cholera in Bangladeshi villages by simple filtration: pmc.ncbi.nlm.nih.gov/articles/PMC298724"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Jane Goodall
    fields: [Biology]
    prizes: 0
    citations: 62k
    game_value: true
    emblem: chimpanzee
    say: JAYN GOOD-awl
    born: 1934
    died: 2025
    country: United Kingdom
    known_for: Saw wild chimpanzees make tools
    prize_note: >-
      There is no Nobel Prize for biology as a whole, only one for medicine and how bodies work.
    early: >-
      She sat still and watched wild chimps. She gave them names. One day she saw a chimp make a
      tool!
    bio: >-
      Jane Goodall sat quietly in an African forest for months, until the chimpanzees stopped
      running away. One day she saw one poke a grass stem into a mound to fish for termites.
      Scientists had not known that chimpanzees make tools in the wild!
    story: >-
      She arrived at Gombe, in what is now Tanzania, in 1960, with binoculars and no university
      degree. Scientists were supposed to give animals numbers, but she gave them names, such as
      David Greybeard and Flo, and described their friendships, quarrels and grief. The study she
      began has lasted more than sixty years. When she saw the forests shrinking, she left to
      campaign for them, and founded Roots & Shoots so that young people could help.
    fact: >-
      When she was about four, she hid in a henhouse for hours to see how an egg comes out. Her
      family thought she was lost.
    question: What might you notice if you sat still outdoors for a whole hour?
    try_this: >-
      Watch a bird, a class pet or an animal video for five minutes. Every half minute, note what it
      is doing. Write only what you see, and not what you guess.
    sources:
      - "Jane Goodall Institute Australia, Tool use: janegoodall.org.au/tool-use/"
      - "Creation by Evolution (1928), on Köhler's captive chimpanzees: en.wikisource.org/wiki/Page:Creation_by_Evolution_(1928).djvu/366"

  - name: Wangari Maathai
    fields: [Biology, Mind and Society]
    prizes: 1
    citations: 37k
    game_value: true
    emblem: tree
    say: wan-GAH-ree mah-TIE
    born: 1940
    died: 2011
    country: Kenya
    known_for: Led women to plant millions of trees
    prize_note: Nobel Peace Prize, 2004, for her work for the environment, democracy and peace.
    early: >-
      The trees were gone and the land was dry. She and her friends put in new trees. Soon there
      were lots!
    bio: >-
      In Kenya, the forests were being cut down and the streams were drying up. Wangari Maathai
      started by planting seven trees. Then she showed other women how, and together they planted
      millions.
    story: >-
      Village women told her that they had to walk further every year for firewood and water. A
      biologist, and the first woman in East and Central Africa to earn a doctorate, she saw that
      trees could help with both. Her Green Belt Movement, begun in 1977, paid women a little for
      each seedling that survived. She was beaten and jailed for defending parks and forests, but
      later won a seat in parliament, and became the first African woman with a Nobel Peace Prize.
    fact: When she heard that she had won the Nobel Prize, she celebrated by planting a tree.
    question: What small thing would make a big difference if everybody did it?
    try_this: >-
      Tilt a tray of bare soil and a tray of growing grass, and pour a cup of water on each. Catch
      what runs off. Which keeps its soil? Wash your hands afterwards.
    sources:
      - "Women in History, Wangari Maathai: womeninhistory.education/wangari-maathai/"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"

  - name: Daniel Pauly
    fields: [Biology]
    prizes: 0
    citations: 55k
    citations_index: Scopus
    citations_year: 2025
    emblem: fish
    say: DAN-yul PAW-lee
    born: 1946
    country: France
    known_for: Counted the world's fish catch
    prize_note: >-
      There is no Nobel Prize for biology as a whole, only one for medicine and how bodies work.
    early: >-
      How much fish do we catch? His team did a big count. It was a lot! We must leave some in the
      sea.
    bio: >-
      How many fish do people take out of the sea? Daniel Pauly and hundreds of helpers added up the
      catches of every country, even from the smallest boats. The answer was far more than anyone
      had reported, so we must take care to leave enough.
    story: >-
      He finished school at evening classes while working by day, then studied fisheries in Germany
      and worked for years in the tropics. He noticed a trap in how we think: each generation takes
      the sea of its own childhood as normal, so nobody sees how much has been lost. He called this
      a shifting baseline. He also showed that as big fish run out, fleets move on to smaller ones,
      fishing their way down the food web. Some researchers dispute his figures.
    fact: He helped to start FishBase, a free encyclopedia of more than 30,000 kinds of fish.
    question: Ask someone old which animals they saw as a child. What has changed?
    try_this: >-
      Three big boats and ten small boats fish for counters. Big boats take five each, and small
      boats two. Count only the big boats' catch, then everyone's. How much did you miss?
    sources:
      - "Nature, Eyes on the ocean: nature.com/articles/519280a"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Elizabeth Blackburn
    fields: [Biology]
    prizes: 1
    citations: 48k
    citations_index: Scopus
    citations_year: 2025
    emblem: chromosome
    say: ih-LIZ-uh-buth BLAK-burn
    born: 1948
    country: Australia
    known_for: Found what protects chromosome tips
    prize_note: >-
      Nobel Prize in Medicine, 2009, for discovering how the ends of chromosomes are protected.
    early: >-
      A shoe lace has a cap on each end. The threads in your cells do, too! She found out how they
      work.
    bio: >-
      Shoelaces have little caps that stop them fraying. The threads of DNA inside you have caps
      too! Elizabeth Blackburn found out how they work by studying tiny creatures from pond scum.
    story: >-
      Each time a cell divides, its chromosomes lose a little from their ends. So why don't they
      wear away? She chose to study Tetrahymena, a one-celled pond creature with thousands of tiny
      chromosomes, and found that the ends, called telomeres, repeat a short pattern over and over.
      In 1984 she and her student Carol Greider discovered an enzyme that builds them back up. Their
      work opened new ways to study ageing and cancer.
    fact: As a little girl in Tasmania, she used to sing to jellyfish.
    question: Why might a pond creature be able to teach us about people?
    try_this: >-
      Take two pieces of wool and wrap tape around the ends of one. Rub the ends of both for a
      minute. Which frays? The tape is your telomere.
    sources:
      - "Natural History, Aging, cancer and stress: naturalhistorymag.com/features/121784/aging-cancer-and-stress"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Frans de Waal
    fields: [Biology, Mind and Society]
    prizes: 0
    citations: 27k
    citations_index: Scopus
    citations_year: 2025
    emblem: fair-scales
    say: FRAHNSS duh VAHL
    born: 1948
    died: 2024
    country: Netherlands
    known_for: Showed that apes make up after fights
    prize_note: >-
      There is no Nobel Prize for biology as a whole, only one for medicine and how bodies work.
    early: >-
      He watched chimps at a zoo. They had fights, just like us. Then he saw them hug and make up.
    bio: >-
      Frans de Waal noticed that chimpanzees hug and kiss to make up after a fight. He also gave one
      monkey cucumber while its neighbour got tasty grapes. The monkey threw the cucumber back!
      Scientists still argue about whether it meant "Not fair!"
    story: >-
      When he began watching the chimpanzees of a Dutch zoo in the 1970s, scientists mostly studied
      how animals compete. He recorded how they keep the peace: making allies, comforting losers and
      mending friendships. With Sarah Brosnan, he found that capuchin monkeys refuse a reward they
      normally like if a partner gets a better one for the same task. He argued that kindness and a
      sense of fairness have roots much older than human beings. Other researchers dispute this: the
      monkeys may just be disappointed.
    fact: >-
      He helped to show that an elephant can recognise herself in a mirror. The mirror had to be
      enormous.
    question: What is the best way to make up after a squabble?
    try_this: >-
      Let two puppets do the same job, and pay one with more counters. Act out what happens. Is the
      other one upset about fairness, or does it just want more? How could you tell?
    sources:
      - "Nature, Inequity aversion in capuchins?: nature.com/articles/428139a"
      - "Bräuer, Call and Tomasello, Are apes really inequity averse?: pmc.ncbi.nlm.nih.gov/articles/PMC1679898"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Huda Zoghbi
    fields: [Biology]
    prizes: 0
    citations: 64k
    citations_index: Scopus
    citations_year: 2025
    emblem: gene-magnifier
    say: HOO-dah ZOHG-bee
    born: 1954
    country: Lebanon
    known_for: Found the gene behind Rett syndrome
    early: >-
      She met some girls who were sick. No one knew why. She looked for years, and at last she found
      the cause.
    bio: >-
      Doctor Huda Zoghbi met little girls who had learned to talk and use their hands, and then lost
      those skills. Nobody could tell their families why. She searched for sixteen years, and found
      the answer in one tiny gene.
    story: >-
      War in Lebanon interrupted her medical studies, and she finished them in the United States. In
      1983 she met her first patients with Rett syndrome, and decided to learn genetics in order to
      help them. The condition rarely runs in families, so there were few clues to follow. In 1999
      her laboratory traced it to a gene called MECP2. Families could now get a clear diagnosis, and
      researchers knew where to aim a treatment.
    fact: >-
      She loved Shakespeare and planned to study literature, until her mother talked her into
      medicine.
    question: What would help you keep going if a puzzle took sixteen years?
    try_this: >-
      Copy a line of forty letters, changing just one. Time how long a friend takes to find it. Now
      imagine hunting through the three billion letters of human DNA.
    sources:
      - "The Kavli Prize, her autobiography: kavliprize.org/huda-zoghbi-autobiography"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Svante Pääbo
    fields: [Biology]
    prizes: 1
    citations: 78k
    citations_index: Scopus
    citations_year: 2025
    emblem: ancient-bone
    say: SVAN-teh PEH-boh
    born: 1955
    country: Sweden
    known_for: Read Neanderthal DNA from old bones
    prize_note: Nobel Prize in Medicine, 2022, for reading the DNA of extinct humans.
    early: >-
      He finds clues in old, old bones. They are from folk who lived in the Ice Age. We are a bit
      like them!
    bio: >-
      Neanderthals were a kind of human who lived in the Ice Age. Svante Pääbo found a way to read
      the DNA left in their old bones. It turns out that most of us have a little bit of Neanderthal
      in us!
    story: >-
      As a student in Sweden he secretly tried to get DNA from Egyptian mummies. He learned the hard
      way that a speck of modern dust can swamp an ancient sample, so he built extremely clean
      laboratories and tested everything twice. In 2010 his team published the Neanderthal genome.
      That same year, a scrap of finger bone from a Siberian cave revealed the Denisovans, a whole
      group of ancient humans that nobody had known about.
    fact: His colleagues celebrated his Nobel Prize by throwing him into a pond.
    question: What would you ask a Neanderthal child?
    try_this: >-
      Tear up an old message and mix in scraps from a new one. Can a friend rebuild the old message?
      Which clues show that a scrap does not belong?
    sources:
      - "Nobel Prize, scientific background, 2022: nobelprize.org/prizes/medicine/2022/advanced-information/"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Shinya Yamanaka
    fields: [Biology]
    prizes: 1
    citations: 95k
    citations_index: Scopus
    citations_year: 2025
    emblem: stem-cell
    say: SHIN-yah yah-mah-NAH-kah
    born: 1962
    country: Japan
    known_for: Turned skin cells into stem cells
    prize_note: Nobel Prize in Medicine, 2012, for showing that grown-up cells can be reprogrammed.
    early: >-
      Each cell in you has a job. He found a way to make a skin cell start fresh and get a new job.
    bio: >-
      You began as cells that could turn into anything: heart, brain or skin. Once a cell has its
      job, it usually keeps it for good. Shinya Yamanaka found a way to make skin cells start all
      over again and become something new.
    story: >-
      He trained as a surgeon, found that he was not very good at it, and turned to research. With
      his student Kazutoshi Takahashi, he picked 24 genes that might keep a cell young and put them
      all into mouse skin cells. It worked. Then they left the genes out one at a time, and by 2006
      they knew that just four were needed. Scientists can now grow beating heart cells from a
      patient's skin and test medicines on them.
    fact: >-
      As a boy he loved taking clocks and radios apart, but he could hardly ever put them back
      together.
    question: Have you ever found something you love by being bad at something else?
    try_this: >-
      A friend secretly picks two of six cards, and says "It works!" whenever you show both. Show
      all six, then leave out one at a time. Can you find the two that matter?
    sources:
      - "The Japan Times, editorial of 10 January 2013: japantimes.co.jp/opinion/2013/01/10/editorials/stronger-science-foundation/"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Ada Lovelace
    fields: [Mathematics, Computer Science]
    prizes: 0
    citations: 102k
    game_value: true
    emblem: cogs
    say: AY-duh LUV-layss
    born: 1815
    died: 1852
    country: United Kingdom
    known_for: Wrote a program before computers existed
    prize_note: Nobel Prizes began in 1901, after this lifetime had ended.
    early: >-
      Her friend drew a big machine. She wrote the steps for it to do. We call steps like that code.
    bio: >-
      Long before there were computers, Ada Lovelace's friend designed a calculating machine full of
      cogs. She wrote out the steps it should follow, which we now call a program. She even guessed
      that such machines might one day make music.
    story: >-
      Her father was the poet Lord Byron, and her mother made sure she studied mathematics instead.
      At seventeen she met Charles Babbage, who went on to design the Analytical Engine. In 1843 she
      translated an article about it and added notes much longer than the article, with a table of
      steps for calculating a tricky series of numbers. She saw that numbers could stand for other
      things, such as musical notes. The engine was never built.
    fact: >-
      At twelve she studied birds' wings and planned a flying machine. She called her subject
      Flyology.
    question: >-
      Can you give exact steps for making a sandwich, so that even a machine could follow them?
    try_this: >-
      Write steps for drawing a square, using only "forward", "turn" and "repeat". A friend follows
      them exactly, like a machine. Mend your program until it works.
    sources:
      - "Wikipedia, Ada Lovelace: en.wikipedia.org/wiki/Ada_Lovelace?oldid=744475857"
      - "Stephen Wolfram, Untangling the tale of Ada Lovelace: writings.stephenwolfram.com/2015/12/untangling-the-tale-of-ada-lovelace/"

  - name: Emmy Noether
    fields: [Mathematics, Physics]
    prizes: 0
    citations: 71k
    game_value: true
    emblem: spinning-top
    say: EM-ee NUH-tuh (round your lips for NUH)
    born: 1882
    died: 1935
    country: Germany
    known_for: Linked symmetry to nature's laws
    prize_note: There is no Nobel Prize for mathematics.
    early: >-
      Turn a ball. It still looks the same! She found that things like this are clues to how the
      world works.
    bio: >-
      A spinning top works the same way today as tomorrow, and here as over there. Emmy Noether
      proved that each sameness like this comes with something nature never loses, such as energy.
      For years she taught maths without pay, just because she was a woman.
    story: >-
      The University of Göttingen wanted her brains but would not let a woman lecture, so her
      classes were advertised under a man's name. In 1918 she solved a puzzle in Einstein's new
      theory by proving that every smooth symmetry in nature's laws brings a quantity that is
      conserved. Then she rebuilt algebra. Dismissed by the Nazis in 1933 because she was Jewish,
      she taught students in her flat until she left for America.
    fact: She first qualified to teach French and English, and then chose mathematics instead.
    question: Which shapes look just the same after you turn them round?
    try_this: >-
      Draw around a square, a triangle and a circle made of card. Turn each one slowly inside its
      outline. How many times does it fit in one full turn?
    sources:
      - "Fact Monster, Emmy Noether: factmonster.com/encyclopedia/people/noether-emmy.html"

  - name: Srinivasa Ramanujan
    fields: [Mathematics]
    prizes: 0
    citations: 135k
    game_value: true
    emblem: taxi-1729
    say: SREE-nih-vah-suh rah-MAH-noo-jun
    born: 1887
    died: 1920
    country: India
    known_for: Filled notebooks with amazing formulas
    prize_note: There is no Nobel Prize for mathematics.
    early: >-
      He loved to play with numbers. He did his sums on a slate. He found lots that no one had seen.
    bio: >-
      Paper was expensive, so Srinivasa Ramanujan did his sums on a slate and kept only the best
      answers. He taught himself in India and found thousands of number patterns. People are still
      exploring his notebooks today.
    story: >-
      He loved mathematics so much that he neglected his other subjects and failed college. While
      working as a clerk in Madras in 1913, he posted pages of formulas to G. H. Hardy in Cambridge,
      who decided that they must be true because nobody could have made them up. The two worked
      together for five years. He fell ill in England and died back in India, aged just 32. Some of
      his formulas have since helped computers to calculate pi.
    fact: >-
      Told that taxi number 1729 was dull, he said no: it is the smallest number that is the sum of
      two positive cubes in two different ways.
    question: What is your favourite number, and what is special about it?
    try_this: >-
      Split four counters into piles in every way you can, ignoring the order. There are five ways,
      counting one big pile. Now try five counters, then six. He studied how fast the answer grows.
    sources:
      - "Plus Magazine, a reader's comment on 1729: plus.maths.org/content/comment/reply/node/6459/comment_node_news/6889"

  - name: Kurt Gödel
    fields: [Mathematics, Computer Science]
    prizes: 0
    citations: 5k
    game_value: true
    emblem: missing-piece
    say: KOORT GUH-dul (round your lips for GUH)
    born: 1906
    died: 1978
    country: Czech Republic
    known_for: Proved that maths can't prove everything
    prize_note: There is no Nobel Prize for mathematics or for computing.
    early: >-
      As a boy, he asked "Why?" all day. He grew up to show that some true things have no proof in
      our rules.
    bio: >-
      Mathematicians hoped for one rulebook that could prove every true thing about numbers. Kurt
      Gödel showed that there can never be one. Whichever rules you pick, some truths get left out,
      like a jigsaw with a piece always missing.
    story: >-
      Think about the sentence "This cannot be proved." If you can prove it, you have proved
      something false. If you cannot, it is true. In 1931, in his mid-twenties, he found a way to
      write such a sentence in pure arithmetic, by giving every statement a code number. So any
      reliable set of rules for arithmetic must be incomplete. He later moved to Princeton, where he
      and Albert Einstein liked to walk home together.
    fact: As a child he asked so many questions that his family called him Mr Why.
    question: If I say "I am lying", am I telling the truth?
    try_this: >-
      Write "The other side is true" on one side of a card and "The other side is false" on the
      back. Try to decide which side is right. What goes wrong?
    sources:
      - "Wikipedia, Kurt Gödel: en.wikipedia.org/wiki/Kurt_Gödel"

  - name: Alan Turing
    fields: [Mathematics, Computer Science]
    prizes: 0
    citations: 13k
    citations_index: Semantic Scholar
    citations_year: 2023
    emblem: symbol-tape
    say: AL-un TYOOR-ing
    born: 1912
    died: 1954
    country: United Kingdom
    known_for: Cracked codes and imagined the computer
    prize_note: There is no Nobel Prize for mathematics or for computing.
    early: >-
      In a war, he helped to crack codes. He had a big dream, too. Could a machine learn to think?
    bio: >-
      Before computers existed, Alan Turing imagined one machine that could follow any instructions
      you gave it. In the Second World War, he helped to build machines that cracked the enemy's
      secret codes. Then he asked a big question: can a machine think?
    story: >-
      In 1936 he described a simple device that reads and writes symbols on a tape, and showed that
      it could carry out any calculation with clear rules. At Bletchley Park, building on Polish
      discoveries, he helped to break the German Enigma cipher. In 1952 he was convicted for being
      in a relationship with a man, which was then a crime in Britain. The government apologised in
      2009, long after his death, and his face was put on the £50 note.
    fact: He ran a marathon in 2 hours 46 minutes, not far off the Olympic runners of his day.
    question: What would you ask to find out whether you were chatting with a person or a computer?
    try_this: >-
      Write a message, swapping each letter for the one three places later in the alphabet. Can a
      friend crack it without being told the rule? Which clues helped?
    sources:
      - "Spartacus Educational, Alan Turing: spartacus-educational.com/Alan_Turing.htm"
      - "Semantic Scholar citations: github.com/danielnsilva/semanticscholar, tests/data/test_get_author.yaml"

  - name: Claude Shannon
    fields: [Mathematics, Computer Science]
    prizes: 0
    citations: 84k
    citations_index: Scopus
    citations_year: 2025
    emblem: unicycle
    say: KLAWD SHAN-un
    born: 1916
    died: 2001
    country: USA
    known_for: Measured information in bits
    prize_note: There is no Nobel Prize for mathematics or for computing.
    early: >-
      On, off, on, off! He showed how to send words and songs with just those two signs. Phones do
      it now.
    bio: >-
      Claude Shannon showed that any message can be sent using just 0 and 1. Words, songs and
      pictures all work that way now. For fun, he rode a unicycle down the corridor at work while
      juggling.
    story: >-
      As a student of 21, he noticed that electric switches can do logic, with on and off standing
      for true and false. Every computer chip uses that idea. In 1948 he went further and showed how
      to measure information in bits: the more surprising a message, the more it carries. He also
      proved that clever codes can get a message through a noisy line almost perfectly, which is why
      pictures arrive intact from distant spacecraft.
    fact: >-
      He built a mechanical mouse that learned its way through a maze, and a trumpet that shot
      flames.
    question: How many yes-or-no questions do you need to guess a number from 1 to 16?
    try_this: >-
      Shade a picture on a grid of five squares by five. Read it out row by row, saying 1 for shaded
      and 0 for blank. Can a friend draw it from your 25 bits?
    sources:
      - "Time, Google Doodle honors Claude Shannon: time.com/4313341/google-doodle-claude-shannon/"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Katherine Johnson
    fields: [Mathematics]
    prizes: 0
    citations: 250k
    game_value: true
    emblem: moon-rocket
    say: KATH-rin JON-sun
    born: 1918
    died: 2020
    country: USA
    known_for: Calculated paths to the Moon
    prize_note: There is no Nobel Prize for mathematics.
    early: >-
      She loved to count. She worked out the path for a space ship. It went to the Moon and came
      back safe!
    bio: >-
      As a girl, Katherine Johnson counted everything: steps, dishes, stars. She grew up to work out
      the paths of spaceships for NASA. Her sums helped astronauts get to the Moon and safely home
      again.
    story: >-
      Her town had no high school for Black children, so her family moved, and she finished college
      at eighteen. In 1953 she became a "computer", which then meant a person, in a segregated
      office. She asked to attend the engineers' meetings until they let her in. Before John Glenn
      orbited the Earth in 1962, he wanted her to check the electronic computer's figures by hand.
      If she said they were good, he was ready to go.
    fact: She was ready for high school at the age of ten, and she lived to be 101.
    question: Whom would you trust to check something really important, and why?
    try_this: >-
      A friend walks slowly past, carrying a box: the Moon. Toss a paper ball into it. Do you aim
      where the Moon is, or where it will be?
    sources:
      - "OverDrive, Katherine Johnson: resources.overdrive.com/bsc-rooms/johnson/"

  - name: Hirotugu Akaike
    fields: [Mathematics]
    prizes: 0
    citations: 56k
    citations_index: Scopus
    citations_year: 2025
    emblem: best-fit
    say: hee-roh-TSOO-goo ah-kah-EE-keh
    born: 1927
    died: 2009
    country: Japan
    known_for: Found a rule for choosing the best model
    prize_note: There is no Nobel Prize for mathematics.
    early: >-
      One guess is too plain. One has too much fuss. He made a score to help pick one that is just
      right.
    bio: >-
      Some explanations are too simple, and some are much too fussy. Hirotugu Akaike, from Japan,
      invented a score that helps scientists pick one that is just right. The idea popped into his
      head as he sat down on a train.
    story: >-
      The son of a silkworm farmer near Mount Fuji, he liked real problems, such as keeping a cement
      kiln running steadily. A wiggly enough curve can pass through every measurement you have, yet
      predict the next one badly. In 1971 he found a way to strike the balance: reward a model for
      fitting the data, and charge it for every extra adjustable part. His information criterion,
      AIC, is used to study everything from earthquakes to wildlife.
    fact: To get a feel for the vibrations he was studying, he rode a scooter around Mount Fuji.
    question: >-
      The last biscuit is missing. Think of a simple explanation and a complicated one. Which do you
      believe?
    try_this: >-
      Plot the length and width of six leaves from one tree. Draw a straight line near the dots and
      a wiggly line through them all. Which better predicts the next leaf?
    sources:
      - "Wikipedia, Hirotugu Akaike: wikipedia.org/wiki/Hirotugu_Akaike"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Ingrid Daubechies
    fields: [Mathematics]
    prizes: 0
    citations: 35k
    citations_index: Scopus
    citations_year: 2025
    emblem: wavelet
    say: ING-grid dohb-SHEE
    born: 1954
    country: Belgium
    known_for: Squeezed pictures with wavelets
    prize_note: There is no Nobel Prize for mathematics.
    early: >-
      A photo is made of lots of dots. She found small waves that pack it up tight. Then it is quick
      to send.
    bio: >-
      A photo is made of millions of dots, and that is a lot to store. Ingrid Daubechies found
      special little wiggles, called wavelets, that can describe a picture with far fewer numbers.
      They help to bring films to the cinema screen.
    story: >-
      Born in a Belgian coal-mining town, she trained as a physicist. Long, smooth waves were the
      usual tool for breaking a signal into parts, but they cope badly with sharp edges. In 1987 she
      constructed short ones that computers could handle easily, spending detail only where it is
      needed. Wavelets went on to shrink the FBI's huge fingerprint collection. She also used
      mathematics to help museums study and restore old paintings.
    fact: Watching football on television, she spotted wavelets at work in the blurry grass.
    question: How would you describe a picture in only ten words, so that a friend could draw it?
    try_this: >-
      Write eight numbers in a row, and replace each pair with its average. Draw both rows as bars.
      With half as many numbers, what is kept and what is lost?
    sources:
      - "UNESCO, A mathematical revolution for data compression: en.unesco.org/news/ingrid-daubechies-mathematical-revolution-data-compression"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Steven Strogatz
    fields: [Mathematics]
    prizes: 0
    citations: 74k
    citations_index: Scopus
    citations_year: 2025
    emblem: firefly
    say: STEE-vun STROH-gats
    born: 1959
    country: USA
    known_for: Modelled how fireflies flash together
    prize_note: There is no Nobel Prize for mathematics.
    early: >-
      Some bugs flash at night, all at the same time. No bug is the boss! He used sums to show how
      that might work.
    bio: >-
      Along some rivers, thousands of fireflies flash at exactly the same moment, with no leader.
      Steven Strogatz and Rennie Mirollo used maths to show how that could happen. In their model,
      each one nudges its neighbours a little, until they all keep time.
    story: >-
      Heart cells, crickets and walkers on a wobbly bridge all fall into step, and he found that
      similar equations describe them. In 1998 he and his student Duncan Watts asked why strangers
      so often have a friend in common. They showed that a few long-distance links are enough to
      turn a huge network into a small world. The same pattern appeared in film actors, power lines
      and the nerves of a worm.
    fact: He taught equations by using them to describe Romeo and Juliet falling in and out of love.
    question: Can your whole group clap in time with eyes shut and no leader? How did you do it?
    try_this: >-
      Sit in a circle and open and close your hands like flashing fireflies, each at your own pace.
      Now watch only your two neighbours, and adjust. Does the whole circle fall into step?
    sources:
      - "Mirollo and Strogatz, Synchronization of pulse-coupled biological oscillators: scribd.com/document/634673077"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Terence Tao
    fields: [Mathematics]
    prizes: 0
    citations: 55k
    citations_index: Scopus
    citations_year: 2025
    emblem: prime-steps
    say: TEH-runss TOW (as in "now")
    born: 1975
    country: Australia
    known_for: Found patterns in the prime numbers
    prize_note: There is no Nobel Prize for mathematics.
    early: >-
      He loves to hunt for patterns. He and a friend found long rows of them, in numbers that we
      call primes.
    bio: >-
      Prime numbers, like 5, 11 and 17, cannot be split into equal groups, except groups of one.
      They seem to pop up higgledy-piggledy. But Terence Tao and his friend Ben Green proved that
      they hide evenly spaced rows, as long as you like.
    story: >-
      Growing up in Adelaide, he was taking university mathematics at nine. He won the Fields Medal,
      one of the subject's top honours, in 2006. Yet he argued that mathematics does not need lone
      geniuses so much as hard work, good questions and teamwork, and he joined open projects where
      anyone could help online. His work with Emmanuel Candès on rebuilding pictures from a few
      measurements helped to make hospital scans faster.
    fact: He won a gold medal at the International Mathematical Olympiad in the month he turned 13.
    question: >-
      The primes 5, 11, 17 and 23 go up in sixes. How far can you continue before the pattern
      breaks?
    try_this: >-
      On a hundred square, cross out 1, then every multiple of 2, 3, 5 and 7 except those four. The
      primes are left. Can you find three that are evenly spaced?
    sources:
      - "Clay Mathematics Institute, on his work with Ben Green: claymath.org/people/ben-green-2/"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Maryam Mirzakhani
    fields: [Mathematics]
    prizes: 0
    citations: 190k
    game_value: true
    emblem: doughnut
    say: mar-YAM meer-zah-khah-NEE
    born: 1977
    died: 2017
    country: Iran
    known_for: Explored curved surfaces by doodling
    prize_note: There is no Nobel Prize for mathematics.
    early: >-
      She drew on big sheets on the floor. She drew shapes with curves and holes. Her work won a top
      prize.
    bio: >-
      Maryam Mirzakhani spread giant sheets of paper on the floor and doodled shapes like doughnuts
      with lots of holes. Her little daughter thought she was painting. Really she was solving
      puzzles, and she became the first woman to win the Fields Medal for maths.
    story: >-
      As a girl in Tehran she wanted to be a writer, and for a while she did badly at mathematics.
      An encouraging teacher changed that, and she won two gold medals at the International
      Mathematical Olympiad. She went on to count the loops that can be drawn on curved surfaces,
      and to study the paths of billiard balls. She called herself a slow thinker, happy to stay
      with one problem for years. She died of cancer at 40.
    fact: Her birthday, 12 May, is now a worldwide celebration of women in mathematics.
    question: Does being good at maths have to mean being fast?
    try_this: >-
      Make a ball and a ring doughnut from clay, and lay loops of string on them. Which loops could
      shrink to a dot without leaving the surface? Which get stuck?
    sources:
      - "Stanford News, obituary: news-archive.stanford.edu/2017/07/15/maryam-mirzakhani-stanford-mathematician-and-fields-medal-winner-dies"

  - name: Grace Hopper
    fields: [Computer Science]
    prizes: 0
    citations: 89k
    game_value: true
    emblem: moth
    say: GRAYSS HOP-er
    born: 1906
    died: 1992
    country: USA
    known_for: Taught computers to understand words
    prize_note: There is no Nobel Prize for computing.
    early: >-
      It was hard to tell a computer what to do. She found a way to use plain words. That helped a
      lot!
    bio: >-
      The first computers had to be given their orders in number codes. Grace Hopper thought people
      should be able to use words, so she made a program to translate. She also became an admiral in
      the navy!
    story: >-
      She was a mathematics professor when she joined the US Navy in the Second World War and was
      sent to program a machine fifteen metres long. In 1952 she built one of the first compilers,
      and her later work shaped COBOL, a language that banks still use. Her team once found a moth
      stuck in a computer and taped it into the logbook. Faults were already called bugs, which is
      why they found it so funny.
    fact: >-
      She kept a clock that ran backwards, to show that things need not be done the way they always
      have been.
    question: What do we do only because it has always been done that way?
    try_this: >-
      Give four actions number codes, such as 1 for clap. One person writes a dance in words, a
      second is the compiler who turns it into numbers, and a third performs it.
    sources:
      - "Everything2, Grace Hopper: everything2.com/title/Grace+Hopper"

  - name: Donald Knuth
    fields: [Computer Science]
    prizes: 0
    citations: 87k
    citations_index: Research.com
    citations_year: 2024
    emblem: book-stack
    say: DON-uld kuh-NOOTH
    born: 1938
    country: USA
    known_for: Wrote the great books of algorithms
    prize_note: There is no Nobel Prize for computing.
    early: >-
      He writes big books on the best ways to write code. If you find a slip in one, you get a
      prize!
    bio: >-
      An algorithm is a recipe for a computer. Donald Knuth set out to put the best ones into a
      single book, but it grew into a whole row of fat books. He promised a small reward to anyone
      who found a mistake in them.
    story: >-
      He began The Art of Computer Programming in 1962 and was still adding to it sixty years later.
      It showed how to work out, with mathematics, how long a program will take. When the printers
      made his formulas look ugly, he stopped to write his own typesetting system, TeX. He expected
      that to take months; it took about ten years, and scientists everywhere use it. His reward for
      an error was $2.56, and most winners framed the cheque.
    fact: >-
      At school he won a contest by making at least 4,500 words from the letters in the name of a
      sweet. The judges had found only 2,500.
    question: What is the quickest way to put a shuffled pile of cards in order?
    try_this: >-
      Put eight number cards in order, comparing only two at a time. Count your comparisons. Try
      another method: can you do it with fewer?
    sources:
      - "Open Directory, Donald Knuth: dmoz.org/desc/Computers/History/Pioneers/Knuth,_Donald"
      - "Research.com citations: github.com/D1Asif/scientist-data-scraper, best_cs_scientist_data.csv"

  - name: Barbara Liskov
    fields: [Computer Science]
    prizes: 0
    citations: 33k
    citations_index: Research.com
    citations_year: 2024
    emblem: building-blocks
    say: BAR-bruh LISS-kov
    born: 1939
    country: USA
    known_for: Built big programs from tidy pieces
    prize_note: There is no Nobel Prize for computing.
    early: >-
      Code can get in a big mess. She showed how to build it from neat blocks. Then it is not so
      hard to fix.
    bio: >-
      Big computer programs used to be like tangled spaghetti: pull one bit and everything moved.
      Barbara Liskov showed how to make them from tidy blocks instead. You can swap one block for
      another without breaking the rest.
    story: >-
      When she applied to study mathematics at Princeton, a postcard told her that it did not take
      women. She got a job as a programmer, and in 1968 became one of the first women in America
      with a doctorate in computer science. At MIT her team created CLU, a language in which each
      part of a program promises what it will do and hides how. Most modern languages borrowed the
      idea, and she received the Turing Award for 2008.
    fact: For her doctorate, she taught a computer to play the last moves of a game of chess.
    question: What can you use perfectly well without knowing what is inside it?
    try_this: >-
      Agree where a road meets the edges of a square tile, then each draw any tile that keeps that
      promise. Join them up and swap some. Does the road still work?
    sources:
      - "ACM, the 2008 Turing Award: acm.org/media-center/2009/march/acm-turing-award-goes-to-creator-of-influential-innovations-in-computer-software-design"
      - "Research.com citations: github.com/D1Asif/scientist-data-scraper, best_cs_scientist_data.csv"

  - name: Leslie Lamport
    fields: [Computer Science]
    prizes: 0
    citations: 28k
    citations_index: Scopus
    citations_year: 2025
    emblem: agreeing-clocks
    say: LEZ-lee LAM-port
    born: 1941
    country: USA
    known_for: Helped faraway computers to agree
    prize_note: There is no Nobel Prize for computing.
    early: >-
      How can machines work as a team? He made rules to help them vote. It still works if one breaks
      down.
    bio: >-
      How can computers far apart agree, when messages arrive late or get lost? Leslie Lamport
      invented rules that let them take a kind of vote. His rules keep big websites working even
      when some of the machines break down.
    story: >-
      No two clocks agree perfectly, so how can a network know which of two events came first?
      Borrowing from Einstein's relativity, he showed in 1978 that what matters is which event could
      have affected the other. He liked to dress his ideas up as stories: customers taking tickets
      in a bakery, generals who might be traitors, a parliament on the Greek island of Paxos. That
      last joke puzzled readers so much that the paper waited eight years to be published.
    fact: He gave talks about his voting rules dressed as an adventurous archaeologist, hat and all.
    question: >-
      How could your friends agree on a game if you could only pass notes, and some got lost?
    try_this: >-
      In a group of five, agree on a colour by passing notes only. The postal worker may lose one
      note in three. Invent a rule that tells you when you have really agreed.
    sources:
      - "Heidelberg Laureate Forum, Leslie Lamport: heidelberg-laureate-forum.org/blog/laureate/leslie-lamport/"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Geoffrey Hinton
    fields: [Computer Science, Mind and Society]
    prizes: 1
    citations: 550k
    citations_index: Research.com
    citations_year: 2024
    emblem: neural-network
    say: JEF-ree HIN-tun
    born: 1947
    country: United Kingdom
    known_for: Helped computers learn from examples
    prize_note: >-
      Nobel Prize in Physics, 2024, for discoveries that let artificial neural networks learn.
    early: >-
      Your brain learns when you try, miss and try once more. He helped machines to learn in that
      way, too.
    bio: >-
      Your brain learns by changing the links between its cells. Geoffrey Hinton believed that
      computers could learn like that too. For many years few people agreed, but now his pretend
      brain cells help machines to understand speech and pictures.
    story: >-
      He studied psychology and worked as a carpenter before turning to artificial intelligence. In
      1986, with David Rumelhart and Ronald Williams, he showed how a network can learn by tracing
      each mistake backwards and adjusting its connections. Computers were too slow for it to shine
      until 2012, when he and two students in Toronto won a picture-recognition contest by a mile.
      In 2023 he left Google so that he could speak freely about the risks of AI.
    fact: >-
      His great-great-grandfather was George Boole, who invented the true-or-false logic that
      computers run on.
    question: Which jobs should we let computers do, and which should we keep for people?
    try_this: >-
      Sort shapes into "yes" and "no" by a secret rule. A friend guesses each one and hears only
      "right" or "wrong". How many examples do they need to learn your rule?
    sources:
      - "University of Toronto, his biography: cs.utoronto.ca/~hinton/bio.html"
      - "Nobel Prize API: github.com/Tristan-Hotham/nobel-brain-drain, data/laureates.csv"
      - "Research.com citations: github.com/D1Asif/scientist-data-scraper, best_cs_scientist_data.csv"

  - name: Shafi Goldwasser
    fields: [Computer Science]
    prizes: 0
    citations: 49k
    citations_index: Research.com
    citations_year: 2024
    emblem: padlock
    say: SHAH-fee GOLD-vah-ser
    born: 1959
    country: USA
    known_for: Proved secrets without telling them
    prize_note: There is no Nobel Prize for computing.
    early: >-
      Can you prove that you know a secret, but not tell it? She and two friends found a way. It
      keeps us safe.
    bio: >-
      Could you prove that you know a password without giving any of it away? It sounds impossible.
      Shafi Goldwasser and two friends found out how, and their maths helps to keep secrets safe on
      the internet.
    story: >-
      Suppose a friend cannot tell red from green. She hides two balls behind her back, swaps them
      or not, and you say which she did. After twenty right answers she is sure that they differ,
      yet still cannot tell which is red. That is the spirit of a zero-knowledge proof, which
      Goldwasser introduced with Silvio Micali and Charles Rackoff in 1985. She and Micali also
      showed why a good secret code needs randomness, and shared the Turing Award.
    fact: >-
      Her work on secret codes began with a puzzle: how can two people play a fair game of cards
      over the telephone?
    question: How could you prove that you have solved a maze without showing the way through?
    try_this: >-
      Find a tiny thing in a busy picture. Cover the picture with a much bigger sheet that has one
      small hole, showing just that thing. You have proved that you found it, without showing where!
    sources:
      - "Communications of the ACM, Proofs probable: cacm.acm.org/news/proofs-probable/"
      - "Research.com citations: github.com/D1Asif/scientist-data-scraper, best_cs_scientist_data.csv"

  - name: Cynthia Breazeal
    fields: [Computer Science]
    prizes: 0
    citations: 27k
    citations_index: Research.com
    citations_year: 2024
    emblem: robot-face
    say: SIN-thee-uh bruh-ZEEL
    born: 1967
    country: USA
    known_for: Built a robot with an expressive face
    prize_note: There is no Nobel Prize for computing.
    early: >-
      She made a robot with big eyes and pink ears. It could look glad or sad when you talked to it.
    bio: >-
      Meet Kismet, a robot with big eyes, fuzzy eyebrows and wiggly pink ears. Cynthia Breazeal
      built it to look happy, sad or surprised when people talked to it. She wanted robots that are
      good at getting along with us.
    story: >-
      In the 1990s robots could explore Mars, but none could cope with a living room full of people.
      At MIT she took her ideas from babies, who take turns and read tones of voice long before they
      know any words. Kismet babbled, made eye contact and drooped when scolded, and visitors found
      themselves treating it like a small child. She helped to found the field of social robotics,
      and later made robots to help children learn.
    fact: She fell in love with robots at the age of ten, watching R2-D2 and C-3PO in Star Wars.
    question: If a robot looks sad, does that mean it feels sad?
    try_this: >-
      Make a robot face from a paper plate, with loose eyebrows, ears and lips. Move one part at a
      time. How many feelings can a friend recognise?
    sources:
      - "Time, Cynthia Breazeal: content.time.com/time/magazine/article/0,9171,90515,00.html"
      - "Research.com citations: github.com/D1Asif/scientist-data-scraper, best_cs_scientist_data.csv"

  - name: Dina Katabi
    fields: [Computer Science]
    prizes: 0
    citations: 38k
    citations_index: Research.com
    citations_year: 2024
    emblem: wireless-wall
    say: DEE-nah kah-TAH-bee
    country: Syria
    known_for: Sensed movement through walls
    prize_note: There is no Nobel Prize for computing.
    early: >-
      Some waves go through walls and bounce off us. She built a box that reads them. It can tell if
      you fall.
    bio: >-
      Wi-Fi waves go through walls and bounce off people. Dina Katabi taught computers to read those
      echoes. Her invention can tell if someone in the next room has fallen over and needs help,
      without any camera.
    story: >-
      She came from a family of doctors in Damascus and started medical school, but switched to
      engineering because she missed mathematics too much. At MIT she first found ways to make
      wireless networks faster. Her team then realised that the disturbance caused by a passing
      person is itself information. Their devices can follow breathing, sleep and walking from
      across a room, so doctors can see how an illness is changing while the patient stays at home.
    fact: Her radio waves can pick up a heartbeat without anything touching the body.
    question: When would it be helpful to sense through a wall, and when would it be snooping?
    try_this: >-
      Hide a block under a big sheet of card raised on books. Roll a small ball underneath from
      different sides. Can you find the block from the bounces alone?
    sources:
      - "MIT Technology Review, Signal intelligence: technologyreview.com/s/542131/signal-intelligence/"
      - "Research.com citations: github.com/D1Asif/scientist-data-scraper, best_cs_scientist_data.csv"

  - name: Fei-Fei Li
    fields: [Computer Science]
    prizes: 0
    citations: 221k
    citations_index: Research.com
    citations_year: 2024
    emblem: cat-picture
    say: fay-FAY LEE
    born: 1976
    country: China
    known_for: Led a huge picture collection for AI
    prize_note: There is no Nobel Prize for computing.
    early: >-
      How can a machine learn to spot a cat? It must see lots of cats! Her team found the photos.
    bio: >-
      You learned what a cat looks like by seeing lots of cats. Fei-Fei Li thought that computers
      needed the same chance. So she led a team that collected millions of pictures, each with a
      label, and scientists everywhere used them to train computers.
    story: >-
      She moved from China to New Jersey as a teenager, knowing little English. While other
      researchers polished their programs, she bet that what machines lacked was experience.
      ImageNet, which she led with Jia Deng and Kai Li, grew to fourteen million pictures, sorted by
      nearly 50,000 online workers around the world. The contest built on it showed in 2012 what
      neural networks could do. She went on to co-found AI4ALL, so that more kinds of young people
      could help to shape the technology.
    fact: >-
      While studying physics at university, she spent her weekends running her family's dry-cleaning
      shop.
    question: How would you explain the difference between a cat and a dog to a computer?
    try_this: >-
      Label twenty pictures with one word each, while a friend does the same. Where do you disagree?
      What might a computer get wrong if these were all it ever saw?
    sources:
      - "Unthinking Photography, quoting her talk on ImageNet: unthinking.photography/imgexhaust/we-knew-we-needed-to-collect-a-data-set-that-has-far-more-images-than-we-have-ever-had-before-perhaps-thousands-of-times-more"
      - "Ster Software, 2009, ImageNet: stersoftware.com/history-of-ai/2009-imagenet/"
      - "Research.com citations: github.com/D1Asif/scientist-data-scraper, best_cs_scientist_data.csv"

  - name: Thomas Kuhn
    fields: [Mind and Society]
    prizes: 0
    citations: 10k
    game_value: true
    paradigm_shift: true
    emblem: duck-rabbit
    say: TOM-us KOON
    born: 1922
    died: 1996
    country: USA
    known_for: Showed how science changes its mind
    prize_note: There is no Nobel Prize for history or philosophy.
    early: >-
      We think we know how the world works. Then new facts do not fit. He said that is when we make
      a big flip.
    bio: >-
      Have you seen the picture that looks like a duck, and then suddenly like a rabbit? Thomas Kuhn
      said that science sometimes flips like that, and everyone sees the world in a new way. He
      called it a paradigm shift. That is why this card turns the game upside down!
    story: >-
      As a young physicist he read Aristotle and wondered how someone so clever could be so wrong.
      Then he saw that the old ideas made sense in their own terms. In a famous book of 1962, he
      argued that scientists usually solve puzzles inside a shared picture of the world, a paradigm.
      Results that do not fit pile up until there is a crisis, and a new picture takes over, as when
      the Sun replaced the Earth at the centre.
    fact: >-
      One careful reader counted 21 different ways in which he used the word paradigm in the same
      book.
    question: When did you last change your mind about something big?
    try_this: >-
      Uncover a picture a little at a time. At each step, write down what you think it is. Which
      piece made you give up your first idea?
    sources:
      - "The Free Dictionary, Thomas Samuel Kuhn: thefreedictionary.com/Kuhn+Thomas+Samuel"

  - name: Endel Tulving
    fields: [Mind and Society]
    prizes: 0
    citations: 32k
    citations_index: Scopus
    citations_year: 2025
    emblem: hourglass
    say: EN-del TUL-ving
    born: 1927
    died: 2023
    country: Russia
    known_for: Called remembering mental time travel
    prize_note: There is no Nobel Prize for psychology.
    early: >-
      Think of a fun day you had. You just went back in time in your mind! He found out how that
      works.
    bio: >-
      You know that cakes are sweet, and you may also remember eating your last birthday cake. Endel
      Tulving showed that those are two different kinds of memory. He said the second kind is like
      travelling back in time inside your head.
    story: >-
      Born in Petseri, then in Estonia and now in Russia, he fled war at seventeen, and he made a
      new life in Canada. In 1972 he separated memory for facts from memory for events in our own
      lives. Many doubted him, until patients gave evidence. One man with a brain injury still knew
      plenty of facts, but could not recall a single thing he had ever done, or picture his own
      tomorrow. Tulving also showed that a memory which seems lost may only need the right cue.
    fact: >-
      He found that people can sometimes recall a word from a hint, even after failing to recognise
      that very word in front of them.
    question: What is the earliest thing you can remember? How do you know it really happened?
    try_this: >-
      Listen to twelve words: four animals, four fruits and four tools, all mixed up. Write down
      those you remember. Now use the three groups as hints. Do more come back?
    sources:
      - "Estonian Academy of Sciences, In memoriam: akadeemia.ee/in-memoriam-akadeemia-valisliige-endel-tulving-26-05-1927-11-09-2023/"
      - "Wikipedia, Pechory: en.wikipedia.org/wiki/Pechory"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Elinor Ostrom
    fields: [Mind and Society]
    prizes: 1
    citations: 91k
    citations_index: Scopus
    citations_year: 2025
    emblem: shared-well
    say: EL-ih-nor OSS-trum
    born: 1933
    died: 2012
    country: USA
    known_for: Showed how neighbours can share well
    prize_note: Nobel memorial prize in Economics, 2009, for her work on shared resources.
    early: >-
      Can we share a pond and not take all the fish? Yes! She met folk who made fair rules and kept
      them.
    bio: >-
      If everyone shares a pond, will they grab all the fish? Many experts said yes, but Elinor
      Ostrom went to look. She found neighbours all over the world who make their own fair rules and
      look after water and forests together.
    story: >-
      Steered away from mathematics at school, she was later refused a place to study economics for
      lack of it, and took political science instead. She compared Swiss pastures, Japanese forests
      and irrigation canals in Spain and Nepal, some shared for centuries. Sharing worked when the
      users helped to make the rules, kept an eye on each other and began with gentle penalties. In
      2009 she became the first woman to win the Nobel prize in economics.
    fact: >-
      In her experiments, people shared much better when they were simply allowed to talk to each
      other first.
    question: What does your class share, and which rules would make that fair?
    try_this: >-
      In a group of four, share a pond of twenty counters. Each round, everyone takes up to four,
      then what is left doubles, up to twenty. Play in silence, then again after agreeing on rules.
      Which pond lasts?
    sources:
      - "The Economist, Elinor Ostrom: economist.com/feast-and-famine/2012/06/18/elinor-ostrom"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Amartya Sen
    fields: [Mind and Society]
    prizes: 1
    citations: 20k
    citations_index: Scopus
    citations_year: 2025
    emblem: rice-bowl
    say: uh-MAR-tyuh SEN
    born: 1933
    country: India
    known_for: Asked why famines happen
    prize_note: Nobel memorial prize in Economics, 1998, for his work on poverty and well-being.
    early: >-
      Shops can be full of food, but some of us can't pay. He showed why this matters, and how to
      help.
    bio: >-
      When Amartya Sen was nine, many people near his home in India had nothing to eat. He grew up
      to argue that people can starve even when there is food, if they cannot pay for it. His work
      helps countries to stop that from happening.
    story: >-
      The Bengal famine of 1943 killed two to three million people, yet he noticed that nobody
      well-off went hungry. Years later he studied the records and argued that prices had raced
      ahead of wages. Historians still dispute how short of food Bengal really was. He also argued
      that great famines do not happen where there are free elections and free newspapers, because
      leaders have to act. He helped to create the Human Development Index, which judges countries
      by health and schooling as well as by money.
    fact: >-
      He gave the Nobel museum his bicycle. He had ridden it from village to village, weighing
      children for his research.
    question: Apart from money, what does a person need for a good life?
    try_this: >-
      Give five toys different numbers of coins, and open a shop with one paper loaf for each. Raise
      the price from one coin to three. There is still enough bread: who goes without?
    sources:
      - "Nicholas Woode-Smith, Sen's approach to the Bengali famine of 1943: nicholaswoodesmith.com/sens-approach-bengali-famine-1943/"
      - "LiquiSearch, Bengal famine of 1943, revisionists: liquisearch.com/bengal_famine_of_1943/revisionists"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Daniel Kahneman
    fields: [Mind and Society]
    prizes: 1
    citations: 121k
    citations_index: Scopus
    citations_year: 2025
    emblem: hare-and-tortoise
    say: DAN-yul KAH-nuh-mun
    born: 1934
    died: 2024
    country: Israel
    known_for: Revealed how fast thinking fools us
    prize_note: >-
      Nobel memorial prize in Economics, 2002, for showing how people really make decisions.
    early: >-
      You can think fast or slow. The fast way can trick you! He showed when it is best to stop and
      think.
    bio: >-
      Your mind has a fast way of thinking and a slow way. The fast way is handy, but it falls for
      tricks! Daniel Kahneman and his friend Amos Tversky made up puzzles that show when it is wise
      to slow down.
    story: >-
      As a Jewish boy hiding in wartime France, he decided that people are endlessly complicated and
      interesting. He and Tversky spent years talking, laughing and testing their own wrong hunches
      on others. They found that our mistakes follow patterns: losing something hurts more than
      gaining it pleases, and whatever comes easily to mind seems more likely. Economists had
      assumed that people choose logically, and had to think again. He told the story in Thinking,
      Fast and Slow.
    fact: He won the Nobel prize in economics without ever taking an economics course.
    question: >-
      In a race, you overtake the runner in second place. Which place are you in now? Are you sure?
    try_this: >-
      Ask half the class whether a jar holds more than 20 counters, and the other half whether it
      holds more than 200. Then everyone guesses the number. Did the question pull the guesses?
    sources:
      - "Nobel Prize, his autobiography: nobelprize.org/prizes/economic-sciences/2002/kahneman/biographical"
      - "Nobel Prize API: github.com/ewanritchie85/nobel-prize-data, data/raw_data/laureates.json"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Paul Ekman
    fields: [Mind and Society]
    prizes: 0
    citations: 45k
    citations_index: Scopus
    citations_year: 2025
    emblem: feeling-faces
    say: PAWL EK-mun
    born: 1934
    died: 2025
    country: USA
    known_for: Mapped how faces show feelings
    prize_note: There is no Nobel Prize for psychology.
    early: >-
      A face can smile or frown. He went far from home to ask: does a smile mean the same to all of
      us?
    bio: >-
      Does a smile mean the same thing everywhere? Paul Ekman carried photos of faces to faraway
      mountain villages in New Guinea to find out. Then he made a list of all the little movements a
      face can make.
    story: >-
      In the 1960s he visited the Fore people, who had seen almost no films or magazines. He told
      short stories and asked them to choose the matching face, and they often chose as Americans
      did. He concluded that some expressions belong to all humans. With Wallace Friesen he spent
      years pulling faces to build a code for every muscle movement, which animators now use.
      Scientists still debate how far a face reveals a feeling, and how much culture matters.
    fact: He advised the makers of the film Inside Out, in which the feelings are the characters.
    question: Can you always tell how someone feels by looking at their face?
    try_this: >-
      Draw faces for four feelings, changing only the eyebrows and the mouth. Ask five people to
      name each feeling. Where do they agree, and where don't they?
    sources:
      - "Jascha Hoffman, How faces share feelings: jaschahoffman.com/2008/04/how_faces_share_feelings.html"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Uta Frith
    fields: [Mind and Society]
    prizes: 0
    citations: 46k
    citations_index: Scopus
    citations_year: 2025
    emblem: basket-and-marble
    say: OO-tah FRITH
    born: 1941
    country: Germany
    known_for: Helped us understand autism and dyslexia
    prize_note: There is no Nobel Prize for psychology.
    early: >-
      Not all brains work the same way. She used dolls and games to learn how kids think and how
      they read.
    bio: >-
      Brains do not all work in the same way. Uta Frith used dolls, a basket and a marble to learn
      how autistic children think. She also helped to show that children with dyslexia are not lazy:
      their brains handle the sounds in words differently.
    story: >-
      She meant to study art history in Germany, but wandered into a psychology lecture and changed
      course. In London in the 1960s, autism was often blamed on cold parents. Her experiments
      helped to show that it comes from how the brain develops. She explored why guessing other
      people's thoughts can be hard for autistic children, and why many are excellent at spotting
      details. Researchers, autistic ones among them, have been testing and debating those ideas
      ever since.
    fact: With her husband and son, she turned the science of the brain into a comic book.
    question: >-
      Sally puts a marble in a basket and goes out. Anne moves it to a box. Where will Sally look,
      and why?
    try_this: >-
      Hide a simple triangle among the lines of a busy drawing, and swap with a friend. Did you
      notice the whole picture first, or its parts? People look in different ways.
    sources:
      - "Forty years on, Uta Frith's contribution to research: pmc.ncbi.nlm.nih.gov/articles/PMC2409181"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Carol Dweck
    fields: [Mind and Society]
    prizes: 0
    citations: 50k
    citations_index: Scopus
    citations_year: 2025
    emblem: growing-brain
    say: KAIR-ul DWEK
    born: 1946
    country: USA
    known_for: Studied the power of "not yet"
    prize_note: There is no Nobel Prize for psychology.
    early: >-
      Is it too hard? Do you want to give up? She says to add one small word: "I can't do it yet!"
    bio: >-
      Carol Dweck gave children puzzles that were too hard for them. Some gave up, but others loved
      the challenge, and she wanted to know why. Her advice is to add one small word when you say "I
      can't do it": yet!
    story: >-
      When she was about eleven, her teacher seated the class in order of IQ score, and she grew
      afraid to try anything she might fail at. As a psychologist she compared two beliefs: that
      ability is fixed, or that it grows with practice and good help. She called the second a growth
      mindset. Large studies since have found that teaching it has small effects, mostly for pupils
      who are struggling, and researchers still argue about when it works.
    fact: >-
      In one of her studies, children who were praised for being clever then chose easier puzzles
      than children praised for trying.
    question: What can you do now that you could not do a year ago? How did you learn it?
    try_this: >-
      Write your name with your other hand, and keep the page. Practise for two minutes a day for a
      week, then compare. What changed, and what helped?
    sources:
      - "Dweck and Yeager, Mindsets, a view from two eras: pmc.ncbi.nlm.nih.gov/articles/PMC6594552/"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Ellen Bialystok
    fields: [Mind and Society]
    prizes: 0
    citations: 30k
    citations_index: Scopus
    citations_year: 2025
    emblem: two-languages
    say: EL-un bee-AL-ih-stok
    born: 1948
    country: Canada
    known_for: Studied brains that speak two languages
    prize_note: There is no Nobel Prize for psychology.
    early: >-
      Some kids have two ways to talk. Does that mix them up? She did tests. No, they do just fine!
    bio: >-
      People used to worry that growing up with two languages would muddle a child. Ellen Bialystok,
      from Canada, tested lots of children to see. She found that they manage very well, and can be
      extra good at noticing how language works.
    story: >-
      A bilingual person's two languages are both active all the time, so the brain must keep
      choosing between them. At York University in Toronto, she asked whether that daily exercise
      trains attention. Her studies suggested that it does, and that bilingual people show signs of
      dementia about four years later than others. Some other teams have found little or no
      advantage, so the question is still being argued. That is how science tests a claim.
    fact: >-
      One of her tests asked children whether "Apples grow on noses" is said correctly. It is silly,
      but the grammar is fine!
    question: Which words do you know in another language? Is there one that is hard to translate?
    try_this: >-
      Make up silly sentences with good grammar, and sensible ones with muddled grammar. Can a
      friend say which are built correctly, whatever they mean?
    sources:
      - "York University, The bilingual advantage: yorku.ca/yfile/2011/06/01/the-bilingual-advantage"
      - "Scopus citations, from Ioannidis and others: github.com/khubaibahmed/top2percent-scientists, docs/data/career.json"

  - name: Arthur Graesser
    fields: [Mind and Society, Computer Science]
    prizes: 0
    citations: 40k
    citations_index: Research.com
    citations_year: 2024
    emblem: talking-computer
    say: AR-thur GRAY-ser
    country: USA
    known_for: Built a computer that teaches by chatting
    prize_note: There is no Nobel Prize for psychology or for computing.
    early: >-
      A good hint helps you think. His team made a face on a screen. It talks with you to help you
      learn.
    bio: >-
      A good tutor does not just tell you the answer. Arthur Graesser listened to real tutors to
      learn how they give hints and ask questions. Then his team built AutoTutor, a talking face on
      a computer that helps you work things out yourself.
    story: >-
      At the University of Memphis, he and his colleagues recorded tutoring sessions and studied
      them line by line. Even untrained tutors helped a lot, and he traced how they build up an
      answer together with the learner, using questions and hints. AutoTutor, begun in 1997, copied
      those moves long before today's chatbots. With Sidney D'Mello he tracked learners' feelings
      too, and found that being confused can be good for learning, so long as you get the chance to
      sort the confusion out.
    fact: >-
      He found that pupils ask at least a hundred times as many questions with a tutor as they do in
      class.
    question: What makes it easy, or hard, to put up your hand and ask?
    try_this: >-
      Help a friend with a puzzle, using only questions and hints. You may not give the answer! Swap
      over. Which question helped the most?
    sources:
      - "Graesser, Conversations with AutoTutor help students learn: link.springer.com/article/10.1007/s40593-015-0086-4"
      - "Research.com citations: github.com/D1Asif/scientist-data-scraper, best_cs_scientist_data.csv"
