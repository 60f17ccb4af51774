package dev.voxwend.formats.maze;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.ReadOptions.End;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * What each character of a maze means. The user's legend comes first, then the characters that always mean the same, and
 * then what the drawing itself shows: which character makes the outer wall, which fills the rest, and which stand alone.
 */
final class Key {
    enum Role {
        WALL,
        FLOOR,
        START,
        GOAL,
        /** The user's legend gives it a meaning, which a reader is not told. */
        NAMED
    }

    private static final String USUAL_WALLS = "*XxWw@%+1$=";
    private static final String USUAL_FLOORS = "0Oo_-|";
    private static final int LIGHT_SHADE = '\u2591';

    /** The start and the goal, in upper case, as most mazes mark them. These may stand more than once. */
    private static final List<String> REPEATABLE_PAIRS = List.of("SE", "SG", "AB");

    /** These say that they are the ends, even in a maze with gaps in its outer wall. */
    private static final List<String> PLAIN_PAIRS =
            List.of("SE", "SG", "AB", "SF", "ST", "SX", "SD", "SZ", "AZ", "PG", "PE", "IO", "IF", "MC", "RC");

    private static final String STARTS = "SAP@IMR^<>";
    private static final String GOALS = "EGBFXTD$";

    /** Beside two ends, each of these suggests another task: a further end, or a key to fetch on the way. */
    private static final String NO_STRAYS = "SEGK\uD83D\uDD11\uD83D\uDDDD\uFFFD";

    /** A character that takes this much of the rim is the outer wall, whatever it means elsewhere. */
    private static final double WHOLE_RIM = 0.85;

    private static final double MOST_OF_RIM = 0.6;

    /** A character that takes this much of the whole drawing is the ground on which a few walls stand. */
    private static final double GROUND = 0.75;

    /** A character that takes more of the rim than this is part of the frame. */
    static final double FRAME = 0.2;

    /** So much of a drawing is no stray sign. */
    private static final double PLENTY = 0.2;

    /** Of two signs that say nothing, one that takes this much of the drawing is tried as the floor. */
    private static final double LIKELY_GROUND = 2 / 3.0;

    /** Where more of a drawing than this is not understood, the signs that were may be no part of the maze. */
    private static final double MOST_STRAY = 0.5;

    private static final int MOST_EXITS = 4;

    private final String source;
    private final Census census;
    private final Map<Integer, Role> roles = new HashMap<>();
    private final List<Integer> unusualMarks = new ArrayList<>();
    private boolean wallIsAGuess;

    /** @throws FormatException if a character could mean more than one thing, and is no mere stray sign */
    Key(String source, Census census, boolean hasLines, ReadOptions options) throws FormatException {
        this.source = source;
        this.census = census;
        for (int symbol : census.symbols()) {
            String name = Character.toString(symbol);
            Optional<End> end = options.endOf(name);
            if (end.isPresent()) {
                roles.put(symbol, end.get() == End.START ? Role.START : Role.GOAL);
            } else if (options.typeOf(name) != 0 && symbol != '#') {
                roles.put(symbol, Role.NAMED);
            }
        }
        // Among walls that are lines or stars, a single # is a mark.
        boolean otherWalls = hasLines || census.share('*') >= PLENTY;
        assign(Role.WALL, symbol -> Glyphs.isWall(symbol) && symbol != LIGHT_SHADE && !(otherWalls && isAlone(symbol)));
        assign(Role.NAMED, symbol -> options.typeOf(Character.toString(symbol)) != 0);
        // Lines inside a maze of other walls may be its passages.
        if (hasLines
                && (!has(Role.WALL)
                        || unknown().stream()
                                .anyMatch(symbol -> Glyphs.isLine(symbol) && census.shareOfRim(symbol) > FRAME))) {
            assign(Role.WALL, Glyphs::isLine);
        }
        assign(has(Role.WALL) ? Role.FLOOR : Role.WALL, symbol -> symbol == LIGHT_SHADE);
        assign(Role.FLOOR, Glyphs::isFloor);
        if (!has(Role.WALL)) {
            // What fills nearly all of a drawing that has no other floor is the floor.
            findWall()
                    .ifPresent(sign -> roles.put(
                            sign,
                            fillers().size() == 1 && !has(Role.FLOOR) && census.share(sign) >= GROUND
                                    ? Role.FLOOR
                                    : Role.WALL));
        }
        if (roles.values().stream().allMatch(role -> role == Role.START || role == Role.GOAL)) {
            guessWallAndFloor();
        }
        List<Integer> fillers = fillers();
        // Dots among many spaces, with nothing else that could be a wall, are the walls.
        if (!has(Role.WALL)
                && !has(Role.NAMED)
                && fillers.isEmpty()
                && Math.min(census.share('.'), census.share(' ')) >= PLENTY) {
            roles.replace((int) '.', Role.FLOOR, Role.WALL);
        }
        if (!has(Role.FLOOR) && (has(Role.WALL) || isABareField(fillers))) {
            boolean all = fillers.size() == 1 || fillers.stream().allMatch(Key::isUsualFloor);
            assign(
                    Role.FLOOR,
                    symbol -> all ? fillers.contains(symbol) : isUsualFloor(symbol) && census.share(symbol) >= PLENTY);
        }
        findMarks();
        // What the legend makes of a character is not known here, so no two readings could be compared.
        boolean comparable = has(Role.FLOOR) && !has(Role.NAMED);
        boolean few = unknown().stream().mapToDouble(census::share).sum() <= MOST_STRAY;
        if (!unknown().isEmpty() && !(comparable && few && unknown().stream().allMatch(this::mayBeStray))) {
            throw inDoubt();
        }
    }

    private boolean isABareField(List<Integer> fillers) {
        return !has(Role.NAMED)
                && fillers.size() == 1
                && isUsualFloor(fillers.get(0))
                && unknown().stream().allMatch(symbol -> fillers.contains(symbol) || isAlone(symbol));
    }

    private void guessWallAndFloor() {
        List<Integer> fillers = fillers();
        List<Integer> floors = fillers.stream()
                .filter(symbol -> census.share(symbol) >= LIKELY_GROUND)
                .toList();
        wallIsAGuess = fillers.size() == 2
                && floors.size() == 1
                && fillers.stream()
                        .noneMatch(sign -> Character.isDigit(sign) || (isUsualFloor(sign) && !floors.contains(sign)));
        if (wallIsAGuess) {
            assign(Role.FLOOR, floors::contains);
            assign(Role.WALL, fillers::contains);
        }
    }

    /** Returns whether the wall and the floor are only guessed, and hold only if the other way round makes no sense. */
    boolean isWallAGuess() {
        return wallIsAGuess;
    }

    /** Returns whether a stray sign may be a wall: it helps to make the frame, or nothing else is one. So may a 0. */
    boolean mayBeWall(int symbol) {
        return !has(Role.WALL) || census.shareOfRim(symbol) >= FRAME || symbol == '0';
    }

    /** Returns the refusal that asks what the unknown characters mean. */
    FormatException inDoubt() {
        return Advice.onUnknown(source, unknown(), this, census);
    }

    /** A sign that stands alone may be the true end, unless the marks are the commonest of all. */
    private boolean mayBeStray(int symbol) {
        int upper = Character.toUpperCase(symbol);
        boolean sure = symbolsOf(Role.START).stream()
                .anyMatch(start ->
                        symbolsOf(Role.GOAL).stream().anyMatch(goal -> REPEATABLE_PAIRS.contains(pair(start, goal))));
        return NO_STRAYS.indexOf(upper) < 0
                && (symbol == '0' || !mayBeWall(symbol) || (has(Role.START) && has(Role.GOAL)))
                && !(isAlone(symbol) && (upper == 'A' || upper == 'B'))
                && (sure || !isAlone(symbol) || (STARTS + GOALS).indexOf(upper) < 0);
    }

    static boolean isUsualFloor(int symbol) {
        return USUAL_FLOORS.indexOf(symbol) >= 0;
    }

    Role roleOf(int symbol) {
        return roles.getOrDefault(symbol, Role.FLOOR);
    }

    List<Integer> symbolsOf(Role role) {
        return census.symbols().stream()
                .filter(symbol -> roles.get(symbol) == role)
                .toList();
    }

    boolean has(Role role) {
        return roles.containsValue(role);
    }

    /** Returns the marks that were taken as the ends only because nothing else could be. */
    List<Integer> unusualMarks() {
        return unusualMarks;
    }

    /** Returns whether a character is the outer wall, which may be one that the legend makes solid. */
    boolean encloses(int symbol) {
        Role role = roleOf(symbol);
        return role == Role.WALL || (role == Role.NAMED && !has(Role.WALL) && census.shareOfRim(symbol) >= MOST_OF_RIM);
    }

    private void assign(Role role, IntPredicate symbols) {
        unknown().stream().filter(symbols::test).forEach(symbol -> roles.put(symbol, role));
    }

    /** Returns the characters that have no meaning so far. */
    List<Integer> unknown() {
        return census.symbols().stream()
                .filter(symbol -> !roles.containsKey(symbol))
                .toList();
    }

    /** Returns the unknown characters that are too many to be marks. */
    private List<Integer> fillers() {
        return unknown().stream()
                .filter(symbol -> census.count(symbol) > 1 && !isInAPair(symbol))
                .toList();
    }

    private boolean isInAPair(int symbol) {
        return unknown().stream()
                        .anyMatch(other -> REPEATABLE_PAIRS.contains(pair(symbol, other))
                                || REPEATABLE_PAIRS.contains(pair(other, symbol)))
                && census.shareOfRim(symbol) < MOST_OF_RIM;
    }

    private Optional<Integer> findWall() {
        List<Integer> fillers = fillers();
        Optional<Integer> outer = fillers.stream().max(Comparator.comparingDouble(census::shareOfRim));
        if (outer.isEmpty()) {
            return outer;
        }
        double share = census.shareOfRim(outer.get());
        List<Integer> usual = fillers.stream()
                .filter(symbol -> USUAL_WALLS.indexOf(symbol) >= 0)
                .toList();
        boolean mayBeFloor = isUsualFloor(outer.get()) || (usual.size() == 1 && census.share(outer.get()) >= GROUND);
        if (share >= WHOLE_RIM && (has(Role.FLOOR) || !mayBeFloor)) {
            return outer;
        }
        if (usual.size() == 1) {
            return Optional.of(usual.get(0));
        }
        boolean amongSpaces = fillers.size() == 1 && symbolsOf(Role.FLOOR).equals(List.of((int) ' '));
        return amongSpaces || (share >= MOST_OF_RIM && (has(Role.FLOOR) || usual.contains(outer.get())))
                ? outer
                : Optional.empty();
    }

    private void findMarks() {
        for (String pair : PLAIN_PAIRS) {
            List<Integer> starts = unknownLike(pair.charAt(0));
            List<Integer> goals = unknownLike(pair.charAt(1));
            boolean usable = starts.size() == 1
                    && goals.size() == 1
                    && (REPEATABLE_PAIRS.contains(pair)
                            || (isAlone(starts.get(0)) && (isAlone(goals.get(0)) || areExits(goals.get(0)))));
            if (usable && !has(Role.START) && !has(Role.GOAL)) {
                roles.put(starts.get(0), Role.START);
                roles.put(goals.get(0), Role.GOAL);
            }
        }
        List<Integer> left =
                unknown().stream().filter(symbol -> census.count(symbol) <= 2).toList();
        if (left.size() == 2 && !has(Role.START) && !has(Role.GOAL) && couldBeEnds(left.get(0), left.get(1))) {
            boolean reversed = isASeries(left.get(0), left.get(1))
                    ? Character.toUpperCase(left.get(1)) < Character.toUpperCase(left.get(0))
                    : startLikeness(left.get(1)) > startLikeness(left.get(0));
            roles.put(left.get(reversed ? 1 : 0), Role.START);
            roles.put(left.get(reversed ? 0 : 1), Role.GOAL);
            unusualMarks.addAll(left);
        }
        markAlone(Role.START, STARTS, "SA");
        markAlone(Role.GOAL, GOALS, "EGB");
        // Any sign that stands in the outer wall marks the way in.
        if (left.size() == 1 && !has(Role.START) && !has(Role.GOAL)) {
            assign(Role.START, symbol -> isSign(symbol) && isAlone(symbol) && census.countOnRim(symbol) == 1);
        }
        // Pac-Man's mazes have a floor of spaces, and one dot to eat.
        if (has(Role.START)
                && !has(Role.GOAL)
                && roles.get((int) '.') == Role.FLOOR
                && isAlone('.')
                && census.count(' ') > 1) {
            roles.put((int) '.', Role.GOAL);
        }
        // One sign in two places of the outer wall only points out the gaps.
        if (unknown().size() == 1 && !has(Role.START) && !has(Role.GOAL)) {
            assign(Role.FLOOR, symbol -> isSign(symbol) && census.count(symbol) == 2 && census.countOnRim(symbol) == 2);
        }
    }

    /** Finds the mark of one end, in a maze whose other end is a gap, or is given by the user. */
    private void markAlone(Role role, String usual, String repeatable) {
        List<Integer> marks = unknown().stream()
                .filter(symbol -> (isAlone(symbol) ? usual : repeatable).indexOf(Character.toUpperCase(symbol)) >= 0)
                .toList();
        if (marks.size() == 1 && !has(role)) {
            roles.put(marks.get(0), role);
        }
    }

    private boolean couldBeEnds(int one, int other) {
        return isAlone(one) && isAlone(other) && ((isSign(one) && isSign(other)) || isASeries(one, other));
    }

    /** Returns whether a sign stands only in a few places of an outer wall. */
    private boolean areExits(int symbol) {
        return census.count(symbol) <= MOST_EXITS
                && census.countOnRim(symbol) == census.count(symbol)
                && symbolsOf(Role.WALL).stream().mapToDouble(census::shareOfRim).sum() >= MOST_OF_RIM;
    }

    private static boolean isASeries(int one, int other) {
        return pair(one, other).matches("\\d\\d|XY|YX|[+-]{2}");
    }

    private static boolean isSign(int symbol) {
        return Character.isLetterOrDigit(symbol)
                || "@$*!?<>^%&#".indexOf(symbol) >= 0
                || (Character.getType(symbol) == Character.OTHER_SYMBOL && symbol != '\uFFFD');
    }

    private static int startLikeness(int symbol) {
        int upper = Character.toUpperCase(symbol);
        return STARTS.indexOf(upper) >= 0
                ? STARTS.length() - STARTS.indexOf(upper)
                : GOALS.indexOf(upper) >= 0 ? -1 : 0;
    }

    private List<Integer> unknownLike(char letter) {
        return unknown().stream()
                .filter(symbol -> Character.toUpperCase(symbol) == letter)
                .toList();
    }

    private boolean isAlone(int symbol) {
        return census.count(symbol) == 1;
    }

    private static String pair(int start, int goal) {
        return Character.toString(Character.toUpperCase(start)) + Character.toString(Character.toUpperCase(goal));
    }
}
