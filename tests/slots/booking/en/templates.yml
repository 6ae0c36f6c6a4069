ask_date: Which day?
ask_time: What time?
ask_people: For how many?
ask_name: In what name?
