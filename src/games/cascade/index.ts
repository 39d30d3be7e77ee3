/** `fairfoe/cascade`: the game, its agents, and what an agent of your own can work out from a view. */
export { doctrine } from "./ai/doctrine.ts";
export { random } from "./ai/random.ts";
export { cascade } from "./game.ts";
export {
  type Finding,
  lintSetup,
  MAP_CLASSES,
  type MapClass,
  makeMap,
  parseMap,
  type Setup,
  theatreOf,
} from "./maps/index.ts";
export { type Board, heldByEnemy, heldByFriend, inEnemyZone, stackAt, unitsOf } from "./model/board.ts";
export { distance, type Grid, type Tile, tilesWithin } from "./model/grid.ts";
export { hasRoad, terrainOf } from "./model/ground.ts";
export { reach, stride } from "./model/movement.ts";
export type { Action, CityOrders, Condition, Order, Orders, UnitOrders } from "./model/orders.ts";
export { NEUTRAL, type Stance, type UnitId } from "./model/pieces.ts";
export { retreatTile, retreatTiles } from "./model/retreat.ts";
export { findRoute } from "./model/route.ts";
export { RULES, TERRAIN, UNITS, type UnitKind, type UnitType } from "./model/table.ts";
export { dominionShare, dominionTurn } from "./model/victory.ts";
export type { World } from "./rules/world.ts";
export type { Event } from "./view/events.ts";
export { type Prediction, predict } from "./view/predictor.ts";
export { type AttackPreview, previewAttack } from "./view/preview.ts";
export { describeAll, type Update } from "./view/update.ts";
export { inSight, type KnownCity, type KnownUnit, ownCities, ownUnits, type View } from "./view/view.ts";
