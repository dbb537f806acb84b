# What stands in the gaps of frames.txt. Dishes come from the restaurant domain.
topic: [service, food, atmosphere, staff, coffee, music, decor, breakfast, menu, seating]
rival: [Marco's, Golden Wok, Casa Luna, Big Al's, the Red Lantern, Spice Route, Tony's, Maple Diner, Nawab's, Blue Fin, Chez Paul, Rosie's]
name: [Amit, Anil, Priya, Rahul, Sanjay, Deepak, Imran, Kiran, Manoj, Sunil, Vikram, Pooja, Arjun, Gopal, Naveen, Salman, Mr. Das,
  Jessica, Brian, Maria, Kevin, Amanda, Carlos, Tina, Jose, Megan, Tyler, Nicole, Kim, Danny, Chris, Sarah, Luis, Wei, Olga]
