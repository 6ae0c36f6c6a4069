time: "{hour}:{minute}"
readings:
  - ['\b(\d\d?):(\d\d)', '{1:feminine} e {2:cardinal}']
