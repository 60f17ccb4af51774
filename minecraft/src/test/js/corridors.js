// Puts a mob through corridors under prismarine-physics, for CorridorTest. It reads the corridors as JSON from standard
// input, and prints a word for each: the mob followed the route, or else found the corridor walkable or blocked.
'use strict';

const fs = require('node:fs');
const { Physics } = require('prismarine-physics');
const { Vec3 } = require('vec3');

/**
 * @typedef {{x: number, feet: number, jumps: boolean}} Stop
 * @typedef {{width: number, height: number, block: number, y: number, ceiling: number, route: Stop[]}} Corridor
 * @typedef {{name: string, boxes: number[][]}} Block
 */

/** @type {{blocks: Block[], corridors: Corridor[], length: number, floor: number}} */
const { blocks, corridors, length, floor } = JSON.parse(fs.readFileSync(0, 'utf8'));
const MIDDLE = Math.floor(length / 2);
const TICKS_FOR_A_BLOCK = 40;
const STONE = { name: 'stone', boxes: [[0, 0, 0, 1, 1, 1]] };
const AIR = { name: 'air', boxes: [] };

// The physics asks the game's data only for the numbers of a few blocks, so a block's name serves as its number.
const physics = Physics({
    blocksByName: new Proxy({}, { get: (unused, name) => ({ id: name }) }),
    version: { majorVersion: '1.21' },
    attributesByName: { movementSpeed: { resource: 'speed' } },
});

/** @param {Corridor} corridor */
function worldOf(corridor) {
    const blockAt = (x, y, z) => {
        if (z !== 0 || x < 0 || x >= length || y >= corridor.ceiling) {
            return STONE;
        }
        return x === MIDDLE && y === corridor.y ? blocks[corridor.block] : y < floor ? STONE : AIR;
    };
    return {
        getBlock(point) {
            const position = point.floored();
            const { name, boxes } = blockAt(position.x, position.y, position.z);
            return { position, type: name, shapes: boxes, _properties: {} };
        },
    };
}

function mobAtStart() {
    const control = { forward: false, back: false, left: false, right: false, jump: false };
    return { pos: new Vec3(0.5, floor, 0.5), vel: new Vec3(0, 0, 0), onGround: true, jumpTicks: 0, yaw: -Math.PI / 2, pitch: 0, control };
}

/** Walks on, and jumps at whatever is in the way. */
function getsThrough(world) {
    const mob = mobAtStart();
    mob.control.forward = true;
    for (let tick = 0; tick < 2 * TICKS_FOR_A_BLOCK && mob.pos.x < length - 0.5; tick++) {
        mob.control.jump = mob.isCollidedHorizontally;
        physics.simulatePlayer(mob, world);
    }
    return mob.pos.x >= length - 0.5;
}

/**
 * Goes to the middle of the stop's column, and stands there at the height that the route gives.
 *
 * @param {{x: number, jumps: boolean, isAt: () => boolean}} stop
 */
function reaches(mob, world, stop) {
    for (let tick = 0; tick < TICKS_FOR_A_BLOCK; tick++) {
        const ahead = stop.x + 0.5 - mob.pos.x;
        if (Math.abs(ahead) < 0.15 && stop.isAt()) {
            return true;
        }
        // Letting go early keeps the mob from sliding past.
        mob.control.forward = ahead > 2 * mob.vel.x;
        mob.control.back = ahead < -0.1;
        mob.control.jump = mob.isCollidedHorizontally && stop.jumps;
        physics.simulatePlayer(mob, world);
    }
    return false;
}

/** @param {Corridor} corridor */
function follows(world, corridor) {
    const mob = mobAtStart();
    // A mob sinks into a bowl or on to a thin bud, and bobs at the top of a ladder. It must then jump to go on, whatever the route says.
    const sinks = /cauldron|composter|hopper|^ladder$|small_amethyst/.test(blocks[corridor.block].name);
    // A cow is so nearly as wide as a dip in the floor that it may walk across without dropping in.
    const bridges = corridor.width > 0.8;
    const isLevel = (feet) => Math.abs(mob.pos.y - feet) < 1 / 16;
    return corridor.route.every((stop) =>
        reaches(mob, world, {
            x: stop.x,
            jumps: stop.jumps || (sinks && stop.x > MIDDLE),
            isAt: () => (sinks && stop.x === MIDDLE) || (mob.onGround && (isLevel(stop.feet) || (bridges && isLevel(floor) && stop.feet < floor))),
        }),
    );
}

const lines = corridors.map((corridor) => {
    // The game keeps sizes as floats. With doubles, rounding can leave a body just inside a wall, which it then passes.
    physics.playerHalfWidth = Math.fround(corridor.width) / 2;
    physics.playerHeight = Math.fround(corridor.height);
    const world = worldOf(corridor);
    const followed = corridor.route.length > 0 && follows(world, corridor);
    return followed ? 'followed' : getsThrough(world) ? 'walkable' : 'blocked';
});
process.stdout.write(lines.join('\n'));
