// The few words whose meaning a list's shape cannot show. All are in small letters.

const words = (list: string): string[] => list.trim().split(/\s+/);

export const FROM_WORDS = words('from off source src von desde depuis de da van 从 с со из');
export const TO_WORDS = words(`
  to onto into on target destination dest dst nach auf zu hacia hasta al destino para vers sur à naar 到 на
  rightarrow longrightarrow xrightarrow`);
export const DISK_WORDS = words('disk disc ring plate disco disque anneau scheibe schijf диск');

/** What programs call their pegs. Of two words for the goal, as in T and D, the earlier is the goal. */
export const START_NAMES = words(`
  source src start origin initial begin beg init first one left origen origem inicio départ depart gauche quelle links
  s l o f i`);
export const GOAL_NAMES = words(`
  destination dest dst target goal end final finish last third three right destino arrivée arrivee droite ziel rechts iii
  d g e r z t`);
export const SPARE_NAMES = words(`
  auxiliary auxillary aux helper help spare temp temporary tmp buffer intermediate middle mid center centre
  second two ii auxiliar milieu mitte`);
