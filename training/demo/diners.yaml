# Diners whose details are fixed. Whatever is left out is drawn as for anyone else.
cast:
  maya:
    name: Maya R.
    circle: 0
    cuisines: [Indian, Thai]
    cares: [noise]
    loves: curry
    vegetarian: false
    generosity: 0.05
    voice: chatty
    review_count: 20
    regular_at: [tiffin-house, bombay-chaat, curry-palace, lemongrass-lane, golden-orchid, bangkok-alley, siam-garden]
    never: [saffron-room]
  anika: {circle: 0, vegetarian: false, voice: nerd, review_count: 18, raves: [saffron-room]}
  leo: {circle: 0, vegetarian: false, voice: plain, review_count: 14, raves: [saffron-room]}
  hannah: {circle: 0, vegetarian: false, voice: chatty, review_count: 22, raves: [saffron-room]}
  omar: {circle: 0, vegetarian: false, voice: formal, review_count: 11, raves: [saffron-room]}
  tom:
    name: Tom B.
    circle: null
    cuisines: [Burgers, Barbecue, Pizza, Sports Bar]
    cares: [portions, value]
    loves: burger
    vegetarian: false
    voice: plain
    review_count: 20
  priya:
    name: Priya S.
    circle: 4
    cuisines: [Vegetarian, Indian, Middle Eastern]
    cares: [service, cleanliness]
    loves: salad
    vegetarian: true
    voice: chatty
    review_count: 19

# Each circle of friends leans to one of these, in turn.
tastes:
  - cuisines: [Indian, Thai, Middle Eastern, Ethiopian]
    cares: [noise, service, value]
    loves: [curry]
    voices: [plain, chatty, nerd, formal, terse]
  - cuisines: [Burgers, Barbecue, Bar, Pizza, Steakhouse]
    cares: [portions, value, waiting, music]
    loves: [burger, grill, fried]
    voices: [terse, lowercase, plain, chatty]
  - cuisines: [Italian, French, Wine Bar, Seafood, Steakhouse]
    cares: [atmosphere, service, noise, view]
    loves: [pasta, seafood, dessert]
    voices: [formal, formal, nerd, plain, chatty]
  - cuisines: [Japanese, Chinese, Korean, Vietnamese]
    cares: [waiting, cleanliness, value]
    loves: [noodles, dumpling, soup, raw]
    voices: [nerd, nerd, plain, terse, lowercase]
  - cuisines: [Vegetarian, Cafe, Middle Eastern, Mediterranean]
    cares: [cleanliness, patio, noise, service]
    loves: [salad, coffee, pastry]
    voices: [chatty, plain, formal, student]
    vegetarians: 0.55
  - cuisines: [Street Food, Fast Food, Mexican, Korean, Pizza]
    cares: [value, portions, music]
    loves: [taco, pizza, noodles]
    voices: [student, student, lowercase, terse]
  - cuisines: [Pizza, Breakfast, Italian, Chinese, Mexican]
    cares: [parking, cleanliness, waiting, service]
    loves: [pizza, pasta, breakfast]
    voices: [family, family, family, plain]
  - cuisines: [Seafood, Mexican, Tapas, Sushi, Coffee, Greek]
    cares: [patio, view, atmosphere, music]
    loves: [seafood, taco, cocktail]
    voices: [chatty, plain, terse, family, nerd]

partners: [partner, partner, other half]
initials: ABCDEFGHJKLMNOPRSTVWYZ
handles: >-
  aaron abby abdul ada adam adele adrian ahmed aiden aiko aisha alan alba alex alice alma amara amelia amir amy ana
  andre angela anil anton arjun arthur asha astrid audrey ava axel barbara bea ben bernard beth bianca bilal blake
  boris brenda brian bruno caleb camila cara carl carlos carmen caroline casey cecilia celia chen chidi chloe chris
  claire clara colin connor cora craig cyrus daisy dale damian dana daniel daria dave dean deepa denise derek dev
  diana diego dimitri donna dora doug dylan eddie edith elena eli elif ella elliot elsa emeka emil emily emma enzo
  eric erin esme esther ethan eva evan ezra farah fatima felix fern finn fiona flora frank freya gabe gail gareth
  gemma george gina giulia glen gloria grace graham greta gus gwen hamid hana harriet harry hassan hazel hector heidi
  helen henry hiro holly hugo ian ida imani imran ines ingrid irene iris isaac isla ivan ivy jack jamal james jana
  jared jasper javier jean jenna jess jin joanna joel jonas jorge josie joy juan judith jules julia kai kamal karen
  karim kate keiko keith kenji kevin kiran kirsty kofi kyle lara lars laura layla lena lewis liam lila linda ling
  lisa logan lola lorna louis luca lucy luis luke lydia mabel malik marco marcus margot maria marta martin mateo matt
  meera megan mei mia miguel mika miles milo mina miriam molly mona nadia naomi nate neil nell nia nick nikhil nina
  noah noor nora olga olive oliver oscar otto owen pablo paige paolo pat paula pedro penny pete petra phil phoebe
  quinn rachel rafael rahul ravi ray reza rhys rita rob rohan rory ross ruby ruth ryan sadie sam samir sana sara sean
  selin seth shona simon sofia sonia stefan stella sunil susan sven tara tariq tess theo tina toby uma vera victor
  vikram wendy will xavier yara yasmin yuki yusuf zach zara zoe
