# ~ is sea, and the other letters are the terrains'. Every second row lies half a square to the right. Spaces are ignored.
map:
  name: Europe
  rows:
    #  A B C D E F G H I J K L M N O P Q R S T U V W X
    - "~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ ^ f f f f f f f ~ ~ ~"
    - " ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ ^ f f ~ ~ f f f f ~ ~ ~ f f"
    - "~ ~ ~ ~ ~ ~ ~ ~ ^ ^ f f f ~ ~ f f f f f f C f f"
    - " ~ ~ ^ ^ ~ ~ ~ ^ ^ C f . C ~ ~ C . f f f f f f f"
    - "~ . ~ C ~ ~ ~ ^ f ~ ~ f . ~ ~ ~ ~ ~ C f f f f f"
    - " ~ . ~ . ~ ~ ~ ~ ~ C ~ . ~ ~ ~ C f f f . . C . ."
    - "~ C ~ ^ . ~ ~ ~ ~ . ~ ~ ~ ~ . . f f . f . . . ."
    - " ~ ~ . . C ~ ~ C . . . C . . C f f f . . . . . ."
    - "~ ~ ~ ~ ~ ~ . f . f f ^ . . . . . . C . . . . d"
    - " ~ ~ ~ . . C . f f C . C . ^ ^ ^ . . . . . . C d"
    - "~ ~ ~ ~ ~ . . . ^ ^ ^ ^ . C . ^ ^ . C . . ~ . d"
    - " ~ ~ ~ ~ f ^ . C C . ~ ^ . . . . C ~ ~ ~ . ~ ~ ^"
    - "~ f ^ ^ ^ ^ ~ ~ ~ . ^ ~ ^ C ^ ^ . ~ ~ ~ ~ ~ ~ ^"
    - " . . C d . ~ ~ ^ ~ ~ C ~ ~ ^ . . . C ~ ~ f f ~ ^"
    - "C . d . . ~ ~ ~ . ~ ~ C . ~ ^ . ~ ~ . . C d ^ ^"
    - " ~ . C ^ ~ ~ ~ ~ ~ ~ ~ ^ ~ ~ ^ ~ ~ C . ^ ^ ^ . d"
    - "~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ C ~ ~ ~ ~ ~ ~ . d"
    - " ~ C . ^ . C . . C ~ ~ ~ ~ d ~ ~ ~ ~ ~ ~ ~ C d d"
    - ". ^ ^ d d d d d d d d d d d d d d d C . d d d d"
  straits: [[B6, D6], [E8, G9], [J6, L6], [C16, B18], [H14, H12], [L16, K17], [K17, I18]]
  names:
    V3: Archangel
    J4: Oslo
    M4: Stockholm
    P4: Helsinki
    D5: Edinburgh
    S5: Petersburg
    J6: Copenhagen
    P6: Riga
    V6: Moscow
    B7: Dublin
    E8: London
    H8: Amsterdam
    L8: Berlin
    O8: Warsaw
    S9: Kiev
    F10: Paris
    J10: Munich
    L10: Vienna
    W10: Rostov
    N11: Budapest
    S11: Odessa
    H12: Marseille
    I12: Milan
    Q12: Bucharest
    N13: Belgrade
    C14: Madrid
    K14: Rome
    R14: Istanbul
    A15: Lisbon
    L15: Naples
    U15: Ankara
    C16: Seville
    R16: Smyrna
    P17: Athens
    B18: Tangier
    F18: Algiers
    I18: Tunis
    V18: Beirut
    S19: Cairo
  seas:
    C2: Atlantic Ocean
    F6: North Sea
    N6: Baltic
    B11: Biscay
    T13: Black Sea
    G17: Mediterranean Sea
