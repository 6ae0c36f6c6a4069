ask_bike: What kind of bike?
ask_problem: What is wrong with it?
ask_name: What name?
read_back: A {bike} with {problem}, for {name}. Shall I book it?
booked: Booked.
price: A service is forty pounds.
