// A flat colour for each block, by the words in its name.

import { Color } from "three";
import { hash } from "../colours";

/** The first pattern that fits counts. */
const COLOURS: [RegExp, number][] = [
  [/^water$|bubble_column/, 0x3f76d8],
  [/^lava$|magma|fire$/, 0xff7a26],
  [/(?<!glow)lantern|torch|glowstone|lamp|shroomlight/, 0xffd875],
  [/^light_blue_/, 0x5aaedc],
  [/^light_gray_/, 0x9a9a94],
  [/^white_|quartz|snow|calcite|diorite|bone/, 0xe4e7e8],
  [/^black_|blackstone|basalt|coal_block/, 0x42424c],
  [/^gray_/, 0x555a5f],
  [/^(brown_|terracotta)/, 0x85583c],
  [/^(orange_|red_sand)|pumpkin|copper/, 0xc8742f],
  [/^red_|poppy|rose|redstone(?!_ore)|tnt/, 0xb2403a],
  [/^yellow_|dandelion|sunflower|gold_block|hay|sponge/, 0xe3c240],
  [/^lime_|slime|melon/, 0x7fc04a],
  [/^green_|cactus|kelp/, 0x557a30],
  [/^cyan_|prismarine|warped/, 0x3f948e],
  [/^blue_(?!ice)|lapis_block/, 0x4350a8],
  [/^(purple|magenta)_|purpur|chorus|amethyst/, 0x9a64ac],
  [/^pink_|cherry/, 0xe29cb4],
  [/end_stone/, 0x8f9075],
  [/obsidian|dragon_egg/, 0x58457e],
  [/portal|gateway/, 0x1d3a44],
  [/bedrock/, 0x4b4c52],
  [/glass/, 0xc4e4ee],
  [/ice$/, 0x9cc0f4],
  [/leaves|vine|lily_pad/, 0x43803a],
  [/grass_path|dirt_path/, 0x9a8049],
  [/grass|fern|moss_|sapling|sugar_cane|bamboo|wheat|carrots|potatoes/, 0x6ca24e],
  [/nether_brick/, 0x6e3a42],
  [/netherrack|nether_|crimson/, 0x8c403c],
  [/soul_|podzol|mud|mycelium/, 0x5e4836],
  [/dirt|farmland/, 0x866246],
  [/sand/, 0xd6c994],
  [/_log|_wood|_stem|spruce|dark_oak/, 0x6b5033],
  [/oak|birch|jungle|acacia|planks|chest|ladder|crafting|bookshelf|barrel/, 0xb08d57],
  [/deepslate|tuff/, 0x56575e],
  [/^brick|granite/, 0x9c6552],
  [/iron_(?!ore)|anvil|hopper|cauldron|chain|rail|cobweb/, 0xa9adb3],
  [/smooth_stone|clay/, 0x9b9ea4],
  [/stone|_ore|andesite|gravel|furnace|piston|dispenser|dropper|spawner/, 0x808288],
];

export function blockColour(name: string): Color {
  const known = COLOURS.find(([pattern]) => pattern.test(name));
  return known ? new Color(known[1]) : new Color().setHSL(hash(name), 0.3, 0.52);
}

export function isSeeThrough(name: string): boolean {
  return /^water$|glass|^ice$|barrier|iron_bars|cobweb/.test(name);
}
