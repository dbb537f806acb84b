# Each dish has [its own praise, its own fault] and shares those of its family. All of them follow "was" or "were".
# `meat` includes fish. A name that ends in s is plural unless it is listed here.
singular: [hummus, sea bass]

families:
  curry:
    praise: [rich and fragrant, deeply spiced without being heavy, full of slow-cooked flavour, beautifully balanced, warming and aromatic]
    faults: [watery, swimming in oil, bland and underspiced, lukewarm in the middle]
    meat:
      lamb curry: [(meltingly|wonderfully|fall-apart) tender, tough and gristly]
      butter chicken: [silky and a little smoky, sweet as ketchup]
      lamb vindaloo: [fiery and tangy, all heat and no flavour]
      green curry: [bright with fresh basil, thin and sugary]
      massaman curry: [creamy and gently spiced, mostly potato]
      katsu curry: [crunchy under a glossy sauce, gluey]
      chicken mole: [dark and smoky, bitter and grainy]
      doro wat: [dark and peppery, short on chicken]
    vegetarian:
      red curry: [packed with tofu and crisp vegetables, little more than coconut milk]
      saag paneer: [creamy and earthy, full of rubbery cheese]
      chana masala: [tangy and full of ginger, undercooked and chalky]
      dal makhani: [buttery and smoky, thin as soup]
      chickpea curry: [hearty and gingery, mushy]
      vegetable thali: [varied and freshly cooked, tired and reheated]
      pav bhaji: [buttery and spicy, a greasy mush]
      shiro: [smooth and garlicky, pasty]
  noodles:
    praise: [springy and full of flavour, piping hot and well seasoned, savoury and moreish]
    faults: [overcooked, greasy, stuck together in a lump]
    meat:
      pad thai: [tangy with tamarind, sickly sweet]
      drunken noodles: [smoky from the wok, limp and oily]
      dan dan noodles: [nutty and tingling with pepper, drowned in chilli oil]
      chow mein: [nicely charred, far too salty]
    vegetarian:
      japchae: [glossy and fragrant with sesame, slippery and bland]
  soup:
    praise: [deeply savoury, steaming hot and full of flavour, warm and comforting]
    faults: [lukewarm, far too salty, thin and flavourless]
    meat:
      tom yum soup: [hot and sour in just the right way, harshly sour]
      wonton soup: [clear and gingery, like dishwater]
      tonkotsu ramen: [rich and creamy, slick with fat]
      beef pho: [fragrant with star anise, short on beef]
      kimchi stew: [still bubbling and properly sour, oddly sweet]
      clam chowder: [thick with clams, floury]
      onion soup: [dark and sweet under bubbling cheese, burnt and bitter]
    vegetarian:
      miso ramen: [nutty and warming, full of mushy noodles]
      lentil soup: [velvety and lemony, gritty]
  rice:
    praise: [well seasoned, full of flavour, cooked just right]
    faults: [dry, underseasoned, clearly reheated]
    meat:
      chicken biryani: [fluffy and fragrant, nearly all rice]
      paella: [golden and crisp at the bottom, wet and mushy]
    vegetarian:
      mushroom risotto: [creamy with a little bite, gluey]
      egg fried rice: [light and smoky, clumpy and greasy]
      bibimbap: [sizzling and crisp at the edges, cold and skimpy on vegetables]
  wok:
    praise: [bold and garlicky, sizzling hot, glossy and full of flavour]
    faults: [oily, drowned in gloopy sauce, far too salty]
    meat:
      kung pao chicken: [spicy and crunchy with peanuts, mostly celery]
      sweet and sour pork: [crisp and tangy, all batter]
    vegetarian:
      mapo tofu: [silky and properly numbing, tame and watery]
      garlic eggplant: [soft and smoky, slimy]
      lemongrass tofu: [crisp and fragrant, spongy]
  dumpling:
    praise: [delicate and juicy, clearly handmade, plump and steaming hot]
    faults: [doughy, cold in the middle, stingy on filling]
    meat:
      soup dumplings: [bursting with broth, torn and leaking]
      pork buns: [fluffy and sticky-sweet, dry]
      gyoza: [crisp on the bottom, burnt underneath]
  fried:
    praise: [hot and crunchy, golden and not at all greasy, crisp and well seasoned]
    faults: [soggy, dripping with oil, cold and limp]
    meat:
      calamari: [light and tender, like rubber bands]
      buffalo wings: [crisp and properly spicy, scrawny and flabby]
      fried chicken: [crunchy outside and juicy inside, dry under the batter]
      fish and chips: [flaky inside a shattering batter, heavy with old oil]
      crab cakes: [nearly all crab, mostly breadcrumbs]
      beef empanadas: [flaky and juicy, half empty]
    vegetarian:
      samosas: [flaky and well spiced, stale and leathery]
      spring rolls: [shatteringly crisp, straight from the freezer]
      scallion pancakes: [flaky and chewy, raw in the middle]
      vegetable tempura: [light as air, thick with batter]
      fries: [crisp outside and fluffy inside, pale and unsalted]
      onion rings: [sweet and crunchy, all batter]
      falafel: [green and herby inside, dry as sawdust]
      patatas bravas: [crisp under a smoky sauce, hard in the middle]
      masala dosa: [paper-thin and crisp, floppy]
  snack:
    praise: [fresh and full of flavour, clearly made to order, very moreish]
    faults: [bland, stale, tired and underseasoned]
    vegetarian:
      idli: [soft and pillowy, dense]
      pani puri: [crisp and tangy, soggy]
      edamame: [warm and nicely salted, mushy]
      hummus: [silky smooth, grainy]
      guacamole: [chunky and sharp with lime, brown at the edges]
      nachos: [loaded right to the bottom, mostly bare chips]
      burrata: [cool and creamy, fridge-cold and rubbery]
      spanakopita: [flaky and full of feta, damp]
      roasted cauliflower: [charred and nutty, raw at the core]
      grilled cheese: [golden and oozing, barely melted]
      injera: [soft and pleasantly sour, dry at the edges]
    meat:
      banh mi: [crackly and packed with pickles, all bread]
  bread:
    praise: [warm and fresh from the oven, soft and buttery]
    faults: [dry, burnt, cold and tough]
    vegetarian:
      garlic naan: [blistered and pillowy, doughy]
      garlic bread: [crisp and very garlicky, soggy]
      cornbread: [moist and golden, crumbly as sand]
  pasta:
    praise: [rich and comforting, clearly homemade, perfectly cooked]
    faults: [overcooked, bland, lukewarm]
    meat:
      lasagna: [bubbling and crisp at the corners, cold in the centre]
      spaghetti carbonara: [silky and peppery, like scrambled egg]
      meatballs: [soft and juicy, dense and dry]
      moussaka: [creamy and scented with cinnamon, swimming in oil]
    vegetarian:
      gnocchi: [light as a cloud, gummy]
      ravioli: [delicate and generously filled, thick and doughy]
      mac and cheese: [gooey under a crisp top, gluey]
  pizza:
    praise: [hot and bubbling, crisp underneath, generously topped]
    faults: [soggy in the middle, burnt, like cardboard]
    meat:
      pepperoni pizza: [spicy and crisp at the edges, pooled with grease]
      deep dish pizza: [buttery and loaded with cheese, raw at the bottom]
    vegetarian:
      margherita pizza: [blistered and fragrant with basil, short on sauce]
      mushroom pizza: [earthy and garlicky, watery]
  taco:
    praise: [fresh and full of flavour, generously filled, messy in the best way]
    faults: [bland, soggy, cold and skimpy]
    meat:
      pork tacos: [juicy and charred, full of gristle]
      fish tacos: [crisp and zingy with lime, greasy]
      chicken enchiladas: [smoky and saucy, dried out]
      chicken shawarma: [juicy and garlicky, dry and stringy]
    vegetarian:
      bean burrito: [smoky and well packed, mostly rice]
      quesadillas: [crisp and oozing cheese, limp]
  burger:
    praise: [juicy and well seasoned, nicely charred, messy in the best way]
    faults: [dry, overcooked, lost in a stale bun]
    meat:
      cheeseburger: [crisp-edged and dripping with cheese, grey and tasteless]
      bacon burger: [smoky and pink in the middle, a greasy mess]
    vegetarian:
      veggie burger: [smoky and full of texture, mushy]
  grill:
    praise: [tender and juicy, full of flavour, cooked exactly right]
    faults: [tough, dry and overcooked, underseasoned]
    meat:
      tandoori chicken: [smoky and charred, chalky]
      chicken satay: [smoky with a lovely peanut sauce, stringy]
      Peking duck: [crisp-skinned and succulent, flabby]
      yakitori: [sticky and smoky, burnt]
      pork ribs: [falling off the bone, mostly bone]
      brisket: [smoky and soft as butter, like shoe leather]
      lamb kofta: [juicy and full of herbs, crumbly]
      short ribs: [sweet and caramelised, all fat]
      bulgogi: [sweet and garlicky, chewy]
      ribeye: [beautifully marbled, full of gristle]
      filet mignon: [soft as butter, grey all the way through]
      skirt steak: [charred outside and pink inside, stringy]
      duck confit: [falling off the bone, far too salty]
      chicken souvlaki: [lemony and charred, bone dry]
      steak pie: [rich with gravy, nearly all pastry]
  seafood:
    praise: [sweet and fresh, perfectly cooked, light and delicate]
    faults: [overcooked, not very fresh, rubbery]
    meat:
      sea bass: [flaky with crisp skin, full of bones]
      black cod: [buttery and caramelised, mushy]
      mussels: [plump and garlicky, gritty]
      scallops: [seared golden, sandy]
      lobster roll: [packed with claw meat, mostly mayonnaise]
      garlic prawns: [sizzling and juicy, shrivelled]
  raw:
    praise: [spotlessly fresh, clean and delicate, beautifully presented]
    faults: [not very fresh, warm and tired, tasteless]
    meat:
      sashimi: [buttery and precisely cut, half frozen]
      salmon nigiri: [soft as butter, fishy]
      spicy tuna rolls: [neat and properly spicy, mostly mayonnaise]
      oysters: [cold and briny, full of grit]
      ceviche: [bright with lime, harshly sour]
    vegetarian:
      avocado rolls: [creamy and neatly rolled, falling apart]
  salad:
    praise: [fresh and crunchy, bright and well dressed, colourful and full of flavour]
    faults: [limp, drowned in dressing, dull and underseasoned]
    meat:
      Caesar salad: [crisp and sharp with anchovy, brown at the edges]
      papaya salad: [fiery and sour, watery]
      summer rolls: [packed with fresh herbs, dried out]
    vegetarian:
      grain bowl: [hearty and full of texture, dry]
      beet salad: [sweet and earthy, muddy-tasting]
      fattoush: [zingy with sumac, soggy]
      Greek salad: [full of ripe tomatoes, short on feta]
  breakfast:
    praise: [cooked just right, fresh and generous]
    faults: [cold, soggy, bland]
    meat:
      eggs Benedict: [runny and rich, overcooked]
    vegetarian:
      pancakes: [thick and fluffy, rubbery]
      French toast: [custardy and golden, eggy]
      avocado toast: [bright with lemon and chilli, brown and stringy]
  pastry:
    praise: [freshly baked, buttery and light, still warm]
    faults: [stale, dry, clearly a day old]
    vegetarian:
      croissants: [flaky and golden, bready]
      cinnamon rolls: [soft and gooey, buried in icing]
      egg tarts: [wobbly and flaky, soggy underneath]
      apple pie: [tart and full of fruit, gluey]
      baklava: [crisp and full of pistachios, drowned in syrup]
      churros: [crisp and dusted with cinnamon, greasy]
  dessert:
    praise: [sweet without being cloying, clearly homemade, rich and indulgent]
    faults: [far too sweet, oddly flavourless, artificial-tasting]
    vegetarian:
      gulab jamun: [warm and syrupy, hard in the middle]
      mango sticky rice: [ripe and creamy, stodgy]
      tiramisu: [light and full of coffee, soggy]
      panna cotta: [silky and barely set, rubbery]
      cheesecake: [dense and creamy, still frozen inside]
      flan: [smooth with a dark caramel, eggy]
      matcha ice cream: [smooth and pleasantly bitter, icy]
      carrot cake: [moist and well spiced, dry]
      creme brulee: [silky under a crackly top, curdled]
  sweet drink:
    drink: true
    praise: [cold and refreshing, freshly made]
    faults: [far too sweet, much too sweet, just too sweet]
    vegetarian:
      Thai tea: [strong and creamy, (way too sweet|too sweet and syrupy)]
      mango lassi: [thick and fruity, thin and watery]
      lemonade: [sharp and zesty, like syrup]
      horchata: [creamy and full of cinnamon, chalky]
      chocolate milkshake: [thick enough for a spoon, runny]
      berry smoothie: [full of real fruit, mostly ice]
      iced coffee: [strong and smooth, watery]
  tea:
    drink: true
    praise: [hot and fragrant, warm and soothing]
    faults: [weak, lukewarm, stewed]
    vegetarian:
      masala chai: [gingery and warming, all milk]
      jasmine tea: [delicate and floral, bitter]
      mint tea: [full of fresh leaves, too sugary]
  coffee:
    drink: true
    praise: [smooth and strong, rich without any bitterness, carefully made]
    faults: [burnt, lukewarm, weak]
    vegetarian:
      espresso: [syrupy and chocolatey, sour]
      flat white: [velvety and strong, all froth]
      filter coffee: [fresh and fruity, stewed]
  cocktail:
    drink: true
    praise: [well balanced, strong and refreshing, carefully made]
    faults: [watered down, far too sweet, mostly ice]
    vegetarian:
      cocktails: [inventive and fresh, clumsy and syrupy]
      margaritas: [sharp with fresh lime, made from a cheap mix]
      sangria: [fruity and cold, like fruit squash]
  wine:
    drink: true
    praise: [smooth and mellow, very easy to drink]
    faults: [harsh, thin and sour]
    vegetarian:
      house red: [soft and fruity, vinegary]
      sake: [clean and dry, rough]
  beer:
    drink: true
    praise: [fresh and well kept, perfectly poured]
    faults: [flat, warm, stale]
    vegetarian:
      pale ale: [crisp and hoppy, soapy]
      stout: [dark and creamy, thin]
