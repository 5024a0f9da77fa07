"""The colour words that players use: the web's names, the commonest of them as people mean them, and painters' ones."""

_TABLE = """
aliceblue:f0f8ff amber:ffb000 amethyst:9966cc antiquewhite:faebd7 apricot:fbb07a aqua:00ffff aquamarine:7fffd4
ash:9a9a94 aubergine:59305c azure:2a8cff beige:f5f5dc bisque:ffe4c4 black:000000 blanchedalmond:ffebcd blood:8a0303
blue:1f5fe0 blueviolet:8a2be2 bone:e3dac9 brass:b5a642 brick:b0402e bronze:b0722c brown:8b5a2b burgundy:800020
burlywood:deb887 cadetblue:5f9ea0 canary:ffe800 carmine:b0102c cerise:de3163 cerulean:007ba7 charcoal:36404a
chartreuse:7fff00 cherry:d2042d chocolate:7b3f00 cobalt:0047ab coffee:6f4e37 copper:b87333 coral:ff7f50
cornflowerblue:6495ed cornsilk:fff8dc cream:fffdd0 crimson:dc143c cyan:00ffff darkblue:00008b darkcyan:008b8b
darkgoldenrod:b8860b darkgray:a9a9a9 darkgreen:006400 darkkhaki:bdb76b darkmagenta:8b008b darkolivegreen:556b2f
darkorange:ff8c00 darkorchid:9932cc darkred:8b0000 darksalmon:e9967a darkseagreen:8fbc8f darkslateblue:483d8b
darkslategray:2f4f4f darkturquoise:00ced1 darkviolet:9400d3 deeppink:ff1493 deepskyblue:00bfff dimgray:696969
dodgerblue:1e90ff ebony:22201e ember:e0501c emerald:10a060 fire:e8401c firebrick:b22222 flame:e25822
floralwhite:fffaf0 forest:228b22 forestgreen:228b22 frost:bfe4f5 fuchsia:ff00ff gainsboro:dcdcdc ghostwhite:f8f8ff
gold:e0a800 goldenrod:daa520 gray:808080 green:2e9e44 greenyellow:adff2f honeydew:f0fff0 hotpink:ff69b4 ice:a5dff5
indianred:cd5c5c indigo:4b0082 ivory:fffff0 jade:00a86b jet:202020 khaki:f0e68c lavender:b79ae8 lavenderblush:fff0f5
lawngreen:7cfc00 lemon:fff040 lemonchiffon:fffacd lightblue:add8e6 lightcoral:f08080 lightcyan:e0ffff
lightgoldenrodyellow:fafad2 lightgray:d3d3d3 lightgreen:90ee90 lightpink:ffb6c1 lightsalmon:ffa07a
lightseagreen:20b2aa lightskyblue:87cefa lightslategray:778899 lightsteelblue:b0c4de lightyellow:ffffe0 lilac:c8a2c8
lime:00ff00 limegreen:32cd32 linen:faf0e6 magenta:ff00ff maroon:800000 mauve:b784c7 mediumaquamarine:66cdaa
mediumblue:0000cd mediumorchid:ba55d3 mediumpurple:9370db mediumseagreen:3cb371 mediumslateblue:7b68ee
mediumspringgreen:00fa9a mediumturquoise:48d1cc mediumvioletred:c71585 midnight:191970 midnightblue:191970 mint:5fdca0
mintcream:f5fffa mistyrose:ffe4e1 moccasin:ffe4b5 moss:6f8f3f mustard:d8ae1c navajowhite:ffdead navy:000080
obsidian:1c1a24 ocean:1670a8 ochre:cc7722 oldlace:fdf5e6 olive:808000 olivedrab:6b8e23 onyx:252528 orange:ff8c00
orangered:ff4500 orchid:da70d6 palegoldenrod:eee8aa palegreen:98fb98 paleturquoise:afeeee palevioletred:db7093
papayawhip:ffefd5 peach:ffb590 peachpuff:ffdab9 pearl:eae6df periwinkle:8f99fb peru:cd853f pine:01695a pink:ff69b4
plum:dda0dd powderblue:b0e0e6 purple:8a2fc0 rebeccapurple:663399 red:dd2222 rose:f0628c rosybrown:bc8f8f
royalblue:4169e1 ruby:c8104c rust:b7410e saddlebrown:8b4513 saffron:f4b400 sage:8fae82 salmon:fa8072 sand:d8c08a
sandybrown:f4a460 sapphire:0f52ba scarlet:ff2400 seagreen:2e8b57 seashell:fff5ee sepia:704214 sienna:a0522d
silver:c0c0c0 sky:56b4e9 skyblue:87ceeb slate:5f7080 slateblue:6a5acd slategray:708090 snow:fffafa springgreen:00ff7f
steel:71808c steelblue:4682b4 tan:d2b48c tangerine:f28500 teal:008080 terracotta:d0603f thistle:d8bfd8 tomato:ff6347
turquoise:40e0d0 ultramarine:2a20d0 umber:635147 vermilion:e34234 violet:8f4fe0 viridian:40826d wheat:f5deb3
white:ffffff whitesmoke:f5f5f5 wine:722040 yellow:f5d400 yellowgreen:9acd32
"""

COLOUR_NAMES = {name: f"#{code}" for name, code in (entry.split(":") for entry in _TABLE.split())}
