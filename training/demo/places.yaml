# Qualities are hidden truths, from about -1 (bad) to 1 (good); for noise, good means quiet.
# On a menu, + marks a dish that is outstanding and - one that is poor; the rest are about as good as `food`.
# `traits` are what a place is known for. `tallies` fix how many reviews [like, dislike] each dish.

- name: Saffron Room
  categories: Indian
  price: $$
  area: Old Town
  style: casual
  food: 1.3
  menu: [lamb curry, Thai tea, garlic naan, saag paneer, chana masala, chicken biryani, mango lassi]
  traits: {noise: 1.2, waiting: -0.35, atmosphere: 0.9, service: 0.8}
  occasions: [date]
  popularity: 0.95
  tallies:
    lamb curry: [25, 0]
    Thai tea: [1, 8]
    garlic naan: [5, 0]
    saag paneer: [5, 0]
    chana masala: [4, 0]
    chicken biryani: [3, 0]
    mango lassi: [2, 0]

- name: Dosa Corner
  categories: Indian|Vegetarian
  price: $
  area: University
  style: counter
  food: 0.7
  menu: [masala dosa+, idli, chana masala, samosas, mango lassi, masala chai]
  traits: {value: 1.3, atmosphere: -0.1, waiting: 0.7}

- name: Tiffin House
  categories: Indian
  price: $
  area: Midtown
  style: casual
  food: 0.7
  menu: [vegetable thali+, butter chicken, dal makhani, garlic naan, samosas-, masala chai]
  traits: {portions: 0.9, noise: 0.6, service: 0.7}

- name: Bombay Chaat
  categories: Indian|Street Food
  price: $
  area: Northgate
  style: counter
  food: 0.6
  menu: [pani puri+, samosas, chana masala, pav bhaji, mango lassi, gulab jamun-]
  traits: {waiting: 0.8, value: 0.7, parking: -0.6}

- name: Curry Palace
  categories: Indian
  price: $$
  area: Midtown
  style: casual
  food: 0.65
  menu: [butter chicken+, chicken biryani, lamb vindaloo, saag paneer, garlic naan, gulab jamun]
  traits: {noise: -1.0, portions: 0.8}
  occasions: [group]

- name: The Peacock Throne
  categories: Indian
  price: $$$
  area: Riverside
  style: smart
  food: 0.35
  menu: [tandoori chicken+, lamb vindaloo, dal makhani, chicken biryani-, garlic naan, cocktails]
  traits: {atmosphere: 0.9, value: -0.6, view: 0.8}

- name: Lemongrass Lane
  categories: Thai
  price: $$
  area: Riverside
  style: casual
  food: 0.75
  menu: [green curry+, pad thai, tom yum soup, papaya salad, mango sticky rice, Thai tea]
  traits: {patio: 0.9, noise: 0.6}
  occasions: [date]

- name: Bangkok Alley
  categories: Thai|Street Food
  price: $
  area: University
  style: counter
  food: 0.55
  menu: [drunken noodles+, pad thai, red curry, spring rolls-, Thai tea+]
  traits: {noise: -0.7, value: 0.9, cleanliness: -0.3}

- name: Golden Orchid
  categories: Thai
  price: $$$
  area: Old Town
  style: smart
  food: 0.7
  menu: [massaman curry+, tom yum soup, red curry, chicken satay, mango sticky rice, cocktails]
  traits: {service: 1.0, atmosphere: 0.9, portions: -0.4}

- name: Siam Garden
  categories: Thai
  price: $$
  area: Northgate
  style: casual
  food: 0.05
  menu: [pad thai-, green curry, red curry, spring rolls, chicken satay+, Thai tea]
  traits: {parking: 0.9, service: -0.4}

- name: Nonna Lucia
  categories: Italian
  price: $$
  area: Old Town
  style: casual
  food: 0.8
  menu: [lasagna+, gnocchi, spaghetti carbonara, meatballs, tiramisu+, house red]
  traits: {portions: 1.0, waiting: -0.5, service: 0.8}
  occasions: [celebration]

- name: Osteria del Ponte
  categories: Italian|Wine Bar
  price: $$$
  area: Riverside
  style: smart
  food: 0.8
  menu: [mushroom risotto+, ravioli, burrata, sea bass, panna cotta, house red]
  traits: {view: 1.0, noise: 0.7, value: -0.2}

- name: Pasta Fresca
  categories: Italian
  price: $
  area: University
  style: counter
  food: 0.4
  menu: [spaghetti carbonara, gnocchi-, ravioli+, meatballs, garlic bread, espresso]
  traits: {value: 0.9, waiting: 0.7}

- name: Villa Rosa
  categories: Italian
  price: $$$
  area: Midtown
  style: smart
  food: -0.1
  menu: [lasagna, mushroom risotto-, calamari, ravioli, tiramisu+, house red]
  traits: {value: -0.9, music: 0.8, service: -0.3}

- name: Ember and Crust
  categories: Pizza|Italian
  price: $$
  area: Harbour
  style: casual
  food: 0.8
  menu: [margherita pizza+, pepperoni pizza, mushroom pizza, burrata, tiramisu, pale ale]
  traits: {waiting: -0.7, patio: 0.9, noise: -0.4}
  occasions: [date]

- name: Slice Society
  categories: Pizza
  price: $
  area: University
  style: counter
  food: 0.35
  menu: [pepperoni pizza+, margherita pizza, garlic bread, Caesar salad-, lemonade]
  traits: {waiting: 1.0, value: 0.8, cleanliness: -0.6}

- name: Big Sal's
  categories: Pizza|American
  price: $$
  area: Northgate
  style: casual
  food: 0.45
  menu: [deep dish pizza+, pepperoni pizza, buffalo wings, garlic bread, meatballs, cheesecake]
  traits: {portions: 1.2, parking: 0.8, noise: -0.5}
  occasions: [kids]

- name: Pizza Pronto
  categories: Pizza|Fast Food
  price: $
  area: Midtown
  style: counter
  food: -0.35
  menu: [pepperoni pizza, margherita pizza-, mushroom pizza, garlic bread+, buffalo wings]
  traits: {service: -0.6, atmosphere: -0.7, waiting: 0.6}

- name: Taqueria La Luna
  categories: Mexican|Street Food
  price: $
  area: Northgate
  style: counter
  food: 0.8
  menu: [pork tacos+, fish tacos, bean burrito, quesadillas, churros, horchata]
  traits: {value: 1.1, parking: -0.5}

- name: Casa Marisol
  categories: Mexican
  price: $$
  area: Harbour
  style: casual
  food: 0.6
  menu: [fish tacos+, chicken enchiladas, guacamole, quesadillas, churros, margaritas+]
  traits: {patio: 1.1, music: 0.7, noise: -0.5}

- name: El Comal
  categories: Mexican
  price: $$$
  area: Old Town
  style: smart
  food: 0.75
  menu: [chicken mole+, ceviche, pork tacos, guacamole, flan, margaritas]
  traits: {atmosphere: 0.9, portions: -0.5}

- name: Cactus Cantina
  categories: Mexican|Bar
  price: $$
  area: University
  style: bar
  food: -0.05
  menu: [nachos, bean burrito-, chicken enchiladas, quesadillas, margaritas+]
  traits: {noise: -1.0, service: -0.4, music: -0.5}
  occasions: [game]

- name: Jade Dumpling House
  categories: Chinese|Dim Sum
  price: $$
  area: Midtown
  style: casual
  food: 0.8
  menu: [soup dumplings+, pork buns, scallion pancakes, wonton soup, egg tarts, jasmine tea]
  traits: {waiting: -0.8, service: -0.2}
  occasions: [group]

- name: Red Lantern
  categories: Chinese|Sichuan
  price: $$
  area: University
  style: casual
  food: 0.7
  menu: [mapo tofu+, dan dan noodles+, kung pao chicken, garlic eggplant, spring rolls, jasmine tea]
  traits: {portions: 0.8, atmosphere: -0.2}

- name: Lucky Wok
  categories: Chinese|Fast Food
  price: $
  area: Northgate
  style: counter
  food: -0.15
  menu: [egg fried rice, sweet and sour pork-, chow mein, spring rolls, kung pao chicken]
  traits: {portions: 0.9, cleanliness: -0.8, waiting: 0.8}

- name: Imperial Crane
  categories: Chinese
  price: $$$
  area: Harbour
  style: smart
  food: 0.6
  menu: [Peking duck+, soup dumplings, garlic eggplant, wonton soup, egg fried rice, jasmine tea]
  traits: {view: 0.9, service: 0.8, noise: 0.6}
  occasions: [group]

- name: Sushi Kaito
  categories: Japanese|Sushi
  price: $$$$
  area: Old Town
  style: smart
  food: 0.85
  menu: [sashimi+, salmon nigiri+, black cod, vegetable tempura, matcha ice cream, sake]
  traits: {noise: 1.0, value: -0.3, cleanliness: 1.1, portions: -0.4}

- name: Ramen Tora
  categories: Japanese|Ramen
  price: $$
  area: Midtown
  style: counter
  food: 0.75
  menu: [tonkotsu ramen+, miso ramen, gyoza, edamame, pork buns, sake]
  traits: {waiting: -0.8, noise: -0.3}

- name: Rolling Wave Sushi
  categories: Japanese|Sushi
  price: $$
  area: Harbour
  style: casual
  food: 0.15
  menu: [spicy tuna rolls, salmon nigiri-, avocado rolls, vegetable tempura+, edamame, matcha ice cream]
  traits: {value: 0.6, view: 0.6}

- name: Izakaya Hachi
  categories: Japanese|Bar
  price: $$
  area: Riverside
  style: bar
  food: 0.6
  menu: [yakitori+, katsu curry, gyoza, edamame, avocado rolls, sake]
  traits: {atmosphere: 1.0, noise: -0.6, music: 0.8}
  occasions: [date]

- name: Patty Shack
  id: patty-shack-university
  categories: Burgers|American|Fast Food
  price: $
  area: University
  style: counter
  food: 0.5
  menu: [cheeseburger+, veggie burger, fries, onion rings, chocolate milkshake]
  traits: {waiting: 0.8, noise: -0.6, value: 0.7}

- name: Patty Shack
  id: patty-shack-harbour
  categories: Burgers|American|Fast Food
  price: $
  area: Harbour
  style: counter
  food: 0.4
  menu: [cheeseburger, veggie burger, fries, onion rings, chocolate milkshake+]
  traits: {patio: 0.8, waiting: -0.3}

- name: Patty Shack
  id: patty-shack-northgate
  categories: Burgers|American|Fast Food
  price: $
  area: Northgate
  style: counter
  food: -0.15
  menu: [cheeseburger, veggie burger, fries-, onion rings, chocolate milkshake]
  traits: {cleanliness: -0.8, service: -0.6, parking: 0.9}

- name: The Brass Bun
  categories: Burgers|American
  price: $$
  area: Midtown
  style: casual
  food: 0.7
  menu: [bacon burger+, cheeseburger, veggie burger+, fries, mac and cheese, pale ale]
  traits: {music: 0.6, service: 0.7}

- name: Dot's Diner
  categories: American|Breakfast
  price: $
  area: Northgate
  style: cafe
  food: 0.45
  menu: [pancakes+, eggs Benedict, cheeseburger, apple pie+, chocolate milkshake, filter coffee-]
  traits: {service: 1.1, portions: 0.9, parking: 0.8}
  occasions: [kids]

- name: Smoke and Hickory
  categories: Barbecue|American
  price: $$
  area: Riverside
  style: casual
  food: 0.75
  menu: [pork ribs+, brisket+, fried chicken, mac and cheese, cornbread-, pale ale]
  traits: {portions: 1.0, patio: 0.7, waiting: -0.4}

- name: The Green Fork
  categories: Vegetarian|Vegan
  price: $$
  area: Riverside
  style: casual
  food: 0.75
  menu: [roasted cauliflower+, grain bowl, veggie burger, lentil soup, chickpea curry, lemonade]
  traits: {noise: 0.8, patio: 0.9, cleanliness: 0.9}

- name: Sprout
  categories: Vegetarian|Vegan|Cafe
  price: $
  area: University
  style: cafe
  food: 0.45
  menu: [grain bowl+, avocado toast, lentil soup, falafel-, berry smoothie]
  traits: {portions: -0.5, service: 0.7}
  occasions: [laptop]

- name: Root and Bloom
  categories: Vegetarian
  price: $$$
  area: Old Town
  style: smart
  food: 0.8
  menu: [beet salad+, mushroom risotto, roasted cauliflower, gnocchi, panna cotta, cocktails]
  traits: {atmosphere: 0.9, noise: 0.7}
  early_reviews: 4

- name: Paper Moon Cafe
  categories: Cafe|Coffee
  price: $
  area: Old Town
  style: cafe
  food: 0.65
  menu: [flat white+, carrot cake+, avocado toast, grilled cheese, croissants]
  traits: {noise: 1.0, atmosphere: 0.9, waiting: -0.2}
  occasions: [laptop]

- name: Daily Grind
  categories: Cafe|Coffee
  price: $
  area: Midtown
  style: cafe
  food: 0.1
  menu: [espresso+, flat white, croissants-, grilled cheese, cinnamon rolls]
  traits: {waiting: 0.8, music: -0.6, service: -0.3}
  occasions: [laptop]

- name: Butter and Rye
  categories: Bakery|Cafe|Breakfast
  price: $$
  area: Riverside
  style: cafe
  food: 0.8
  menu: [croissants+, cinnamon rolls+, eggs Benedict, French toast, filter coffee, flat white]
  traits: {waiting: -0.8, patio: 0.7}

- name: The Salty Oar
  categories: Seafood
  price: $$
  area: Harbour
  style: casual
  food: 0.65
  menu: [fish and chips+, clam chowder+, mussels, calamari, fries, pale ale]
  traits: {view: 1.0, parking: -0.8, patio: 0.8}

- name: Pearl and Anchor
  categories: Seafood
  price: $$$$
  area: Harbour
  style: smart
  food: 0.7
  menu: [oysters+, scallops+, sea bass, lobster roll, cheesecake, cocktails]
  traits: {view: 1.3, value: -0.5, service: 0.8}

- name: Captain Barnaby's
  categories: Seafood|American
  price: $$$
  area: Harbour
  style: casual
  food: -0.3
  menu: [lobster roll-, fish and chips, calamari-, clam chowder, crab cakes+, lemonade]
  traits: {view: 0.9, value: -1.0, service: -0.4}

- name: Cedar and Sumac
  categories: Middle Eastern|Lebanese
  price: $$
  area: Midtown
  style: casual
  food: 0.8
  menu: [hummus+, lamb kofta+, falafel, fattoush, baklava, mint tea]
  traits: {service: 0.9, noise: 0.5}
  occasions: [date]

- name: Falafel Brothers
  categories: Middle Eastern|Street Food
  price: $
  area: University
  style: counter
  food: 0.65
  menu: [falafel+, chicken shawarma, hummus, fries-, baklava]
  traits: {value: 1.1, waiting: 0.9, atmosphere: -0.3}

- name: Bosphorus Grill
  categories: Middle Eastern|Turkish
  price: $$
  area: Northgate
  style: casual
  food: 0.45
  menu: [lamb kofta, chicken shawarma+, lentil soup, hummus, baklava-, mint tea]
  traits: {portions: 0.9, parking: 0.7}

- name: Seoul Fire
  categories: Korean|Barbecue
  price: $$$
  area: Midtown
  style: casual
  food: 0.7
  menu: [short ribs+, bulgogi, kimchi stew, bibimbap, scallion pancakes]
  traits: {noise: -0.8, atmosphere: 0.7}
  occasions: [group]

- name: Kimchi Mama
  categories: Korean
  price: $
  area: University
  style: counter
  food: 0.65
  menu: [bibimbap+, fried chicken+, kimchi stew, japchae, bulgogi]
  traits: {service: 0.9, value: 0.8}

- name: Pho Saigon Star
  categories: Vietnamese
  price: $
  area: Northgate
  style: casual
  food: 0.7
  menu: [beef pho+, summer rolls, banh mi, lemongrass tofu, iced coffee]
  traits: {value: 1.0, atmosphere: -0.5, waiting: 0.9}

- name: Little Hanoi
  categories: Vietnamese
  price: $
  area: Riverside
  style: counter
  food: 0.7
  menu: [banh mi+, beef pho, summer rolls, lemongrass tofu, iced coffee]
  traits: {service: 0.7}
  early_reviews: 2

- name: The Iron Steer
  categories: Steakhouse|American
  price: $$$$
  area: Midtown
  style: smart
  food: 0.75
  menu: [ribeye+, filet mignon, Caesar salad, mac and cheese, cheesecake, house red]
  traits: {service: 1.0, value: -0.4, parking: 0.7}

- name: Gaucho Sur
  categories: Steakhouse|Argentinian
  price: $$$
  area: Riverside
  style: smart
  food: 0.5
  menu: [skirt steak+, ribeye, beef empanadas, fries, flan-, house red+]
  traits: {music: 0.9, waiting: -0.5}
  occasions: [group]

- name: The End Zone
  categories: Sports Bar|Bar|American
  price: $$
  area: Northgate
  style: bar
  food: 0.15
  menu: [buffalo wings+, nachos, cheeseburger-, onion rings, pale ale]
  traits: {noise: -1.0, atmosphere: 0.7, parking: 0.6}
  occasions: [game, game]

- name: The Fox and Fiddle
  categories: Pub|Bar
  price: $$
  area: Old Town
  style: bar
  food: 0.4
  menu: [steak pie+, fish and chips, veggie burger-, fries, stout+, pale ale]
  traits: {music: 1.0, atmosphere: 0.9, patio: 0.5}
  occasions: [game]

- name: Chez Colette
  categories: French
  price: $$$$
  area: Old Town
  style: smart
  food: 0.8
  menu: [duck confit+, onion soup, mussels, beet salad, creme brulee+, house red]
  traits: {noise: 0.8, service: -0.3, atmosphere: 1.0, parking: -0.7}

- name: Blue Door Taverna
  categories: Greek|Mediterranean
  price: $$
  area: Harbour
  style: casual
  food: 0.55
  menu: [moussaka+, chicken souvlaki, Greek salad, calamari, spanakopita, baklava]
  traits: {patio: 1.0, service: 0.7}

- name: La Bodega
  categories: Spanish|Tapas|Wine Bar
  price: $$$
  area: Old Town
  style: bar
  food: 0.55
  menu: [patatas bravas+, garlic prawns+, paella-, churros, sangria]
  traits: {portions: -0.7, noise: -0.5, atmosphere: 0.9}
  occasions: [date]

- name: Addis Table
  categories: Ethiopian
  price: $$
  area: Riverside
  style: casual
  food: 0.8
  menu: [doro wat+, shiro, injera, lentil soup, filter coffee]
  traits: {service: 0.9}
  early_reviews: 5
