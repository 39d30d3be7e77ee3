/** The shape of a turn's orders. What they may say in a given position is for `validate`. */
import * as z from "zod/mini";
import { ENGAGEMENTS, FAVOURABLE_ODDS, PACES, RISKS, ROLES, SEIZURES } from "../model/duty.ts";
import type { Orders } from "../model/orders.ts";
import { STANCES } from "../model/pieces.ts";
import { PROJECTS, RULES, UNIT_KINDS } from "../model/table.ts";

const { most } = RULES.command;
const between = (least: number, greatest: number): z.ZodMiniInt => z.int().check(z.minimum(least), z.maximum(greatest));
const index = z.int().check(z.minimum(0));
const flag = z.optional(z.boolean());
const stance = z.enum(STANCES);
const radius = between(1, most.radius);

const action = <Extra extends z.core.$ZodLooseShape>(extra: Extra) =>
  z.discriminatedUnion("do", [
    z.strictObject({
      do: z.literal("move"),
      via: z.array(index).check(z.minLength(1), z.maxLength(RULES.movement.waypoints)),
      ...extra,
    }),
    z.strictObject({ do: z.literal(["attackTile", "bombardTile", "strike"]), tile: index, ...extra }),
    z.strictObject({ do: z.literal(["attackUnit", "bombardUnit"]), target: index, ...extra }),
    z.strictObject({ do: z.literal("barrage"), tile: index, dangerClose: flag, ...extra }),
    z.strictObject({ do: z.literal("emplace"), ...extra }),
    z.strictObject({ do: z.literal("stand"), stance, ...extra }),
  ]);

const weak = z.strictObject({ is: z.literal("weak"), below: between(0, 100) });
const condition = z.discriminatedUnion("is", [
  z.strictObject({ is: z.literal(["held", "clear", "friendly"]), tile: index }),
  z.strictObject({ is: z.literal("threatened"), within: between(0, 8) }),
  weak,
  z.strictObject({ is: z.literal(["unlikely", "outmatched"]), below: between(0, 1000) }),
]);
const end = z.discriminatedUnion("is", [
  z.strictObject({ is: z.literal(["arrival", "contact", "targetGone"]) }),
  z.strictObject({ is: z.literal("turn"), turn: index }),
  weak,
]);
const order = action({
  alternative: z.optional(z.strictObject({ when: condition, action: action({}) })),
  until: z.optional(end),
});

const stations = [
  z.strictObject({ is: z.literal("screen"), from: index, to: index, area: flag }),
  z.strictObject({ is: z.literal("survey"), around: z.optional(z.strictObject({ tile: index, radius })) }),
  z.strictObject({ is: z.literal("garrison"), city: z.optional(index) }),
  z.strictObject({ is: z.literal("escort"), unit: index }),
  z.strictObject({ is: z.literal("reserve"), at: index, radius }),
] as const;
const station = z.discriminatedUnion("is", stations);
const posture = z.discriminatedUnion("is", [
  ...stations,
  z.strictObject({ is: z.literal("march"), to: index, followOn: z.optional(station) }),
]);

const sanctions = z.partial(
  z.strictObject({
    engagement: z.enum(ENGAGEMENTS),
    odds: z.literal(FAVOURABLE_ODDS),
    risk: z.enum(RISKS),
    seize: z.enum(SEIZURES),
    pace: z.enum(PACES),
    fires: z.enum(["ask", "approved"]),
  }),
);

const unitOrders = z.strictObject({
  unit: index,
  order: z.nullish(order),
  stance: z.optional(stance),
  posture: z.nullish(posture),
  sanctions: z.nullish(sanctions),
  formation: z.nullish(index),
  role: z.nullish(z.enum(ROLES)),
  posting: z.nullish(index),
  call: z.optional(z.enum(["approve", "deny"])),
});
const build = z.nullish(z.enum([...UNIT_KINDS, ...PROJECTS]));
const cityOrders = z.strictObject({ city: index, build, repeat: flag, feeds: flag, levy: flag, raze: flag });

const named = {
  id: index,
  disband: z.optional(z.undefined()),
  name: z.string().check(z.minLength(1), z.maxLength(most.name)),
  sanctions: z.optional(sanctions),
};
const disband = z.strictObject({ id: index, disband: z.literal(true) });
const formation = z.strictObject({ ...named, posture: z.optional(posture) });
const posting = z.strictObject({
  ...named,
  at: index,
  weight: between(1, most.weight),
  requisition: z.partialRecord(z.enum(UNIT_KINDS), between(0, most.requisition)),
  posture: z.optional(station),
  advance: flag,
});

export const ordersSchema: z.ZodMiniType<Orders> = z.strictObject({
  units: z.optional(z.array(unitOrders)),
  cities: z.optional(z.array(cityOrders)),
  formations: z.optional(z.array(z.discriminatedUnion("disband", [disband, formation]))),
  postings: z.optional(z.array(z.discriminatedUnion("disband", [disband, posting]))),
  opportunities: z.optional(z.enum(["leave", "take"])),
  attending: flag,
  verdict: flag,
  resign: flag,
});
