/** `fairfoe/cascade`: the game, its agents, and what an agent of your own can work out from a view. */

export { agents } from "./ai/agents.ts";
export type { Plan } from "./ai/doctrine/plan.ts";
export { WEIGHTS } from "./ai/doctrine/weights.ts";
export { doctrine, makeDoctrine, PHASES, type Phase } from "./ai/doctrine.ts";
export { PERSONAS, type PersonaName } from "./ai/planner/personas.ts";
export { SKILLS, type Skill, TIERS, type Tier } from "./ai/planner/skills.ts";
export type { Reasoning } from "./ai/planner/trace.ts";
export { makePlanner } from "./ai/planner.ts";
export { random } from "./ai/random.ts";
export { agentName, PHONE_BUDGET } from "./ai/roster.ts";
export { command, delegate, unordered } from "./ai/staff/desk.ts";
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
export { type Board, foreignCity, heldByEnemy, heldByFriend, inEnemyZone, stackAt, unitsOf } from "./model/board.ts";
export type { FormationOrders, PostingOrders, Posture, Sanctions } from "./model/duty.ts";
export { garrisonShort, incomeOf, priceOf } from "./model/economy.ts";
export { distance, type Grid, type Tile, tilesWithin } from "./model/grid.ts";
export { hasRoad, terrainOf } from "./model/ground.ts";
export { reach, stride } from "./model/movement.ts";
export type { Action, CityOrders, Condition, End, Order, Orders, UnitOrders } from "./model/orders.ts";
export { isCutOff, NEUTRAL, type Stance, type UnitId } from "./model/pieces.ts";
export { retreatTile, retreatTiles } from "./model/retreat.ts";
export { findRoute } from "./model/route.ts";
export { supplyField, UNSUPPLIED } from "./model/supply.ts";
export { type Build, canAttack, RULES, TERRAIN, UNITS, type UnitKind, type UnitType } from "./model/table.ts";
export { dominionShare, dominionTurn, tracksOpen } from "./model/victory.ts";
export { Front, type Scope } from "./rules/imagine/front.ts";
export { drawPicture, type Figure, type Guess, type HiddenUnit, type Picture } from "./rules/imagine/picture.ts";
export type { World } from "./rules/world.ts";
export { cityFault } from "./view/city-faults.ts";
export type { Event } from "./view/events.ts";
export { planFire } from "./view/fire-plan.ts";
export { type Prediction, predict } from "./view/predictor.ts";
export { type AttackPreview, previewAttack } from "./view/preview.ts";
export { unitFault } from "./view/unit-faults.ts";
export { describeAll, type Update } from "./view/update.ts";
export { inSight, type KnownCity, type KnownUnit, ownCities, ownUnits, type View } from "./view/view.ts";
