package dev.voxwend.stress.layout;

import com.google.common.primitives.Longs;
import dev.voxwend.format.FormatException;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.stress.layout.Layout.Quantity;
import dev.voxwend.stress.layout.Layout.Spelling;
import dev.voxwend.stress.layout.Layout.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a layout from its lines, and refuses one that could mean something else than its author did. */
final class LayoutReader {
    private static final long MOST_CELLS = 1 << 24;
    private static final int MOST_CASES_REQUIRED = 1000;
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,19})(\\s*\\.\\.\\s*(-?\\d{1,19})?)?");
    private static final Pattern COMMENT = Pattern.compile("\\h#\\h*\\p{L}");
    private static final List<String> KEYS = List.of(
            "file",
            "case",
            "count",
            "columns",
            "rows",
            "levels",
            "cells",
            "once",
            "at-least-one",
            "first",
            "last",
            "border",
            "separator",
            "level-separator",
            "case-separator",
            "origin");

    private final LayoutLines lines;
    private final PaletteReader cells;
    private final Map<String, Quantity> quantities = new LinkedHashMap<>();
    private final Map<String, Spot> spots = new LinkedHashMap<>();

    LayoutReader(LayoutLines lines) {
        this.lines = lines;
        this.cells = new PaletteReader(lines);
    }

    Layout read() throws FormatException {
        refuseUnknownKeys();
        Template file = template("file", lines.get("file", "{case}"));
        Template eachCase = template("case", lines.get("case", ""));
        if (Collections.frequency(eachCase.names(), "grid") != 1) {
            throw lines.fault("case", "case must have {grid} once, as in case = {rows} {columns}\\n{grid}");
        }
        if (Collections.frequency(file.names(), "case") + Collections.frequency(file.names(), "cases") != 1) {
            throw lines.fault("file", "file must have either {case} or {cases}, once");
        }
        Palette palette = cells.read();
        boolean single = file.names().contains("case");
        NumberRange count = count(file, single);
        for (String name : file.names()) {
            if (!single
                    && (Sides.NAMES.contains(name)
                            || name.contains(".")
                            || eachCase.names().contains(name))) {
                throw lines.fault("file", "{" + name + "} belongs to one case, so it cannot stand outside {cases}");
            }
            if (!List.of("case", "cases", "count").contains(name)) {
                declare("file", name, palette);
            }
        }
        for (String name : eachCase.names()) {
            if (!name.equals("grid")) {
                declare("case", name, palette);
            }
        }
        if (single) {
            // What stands around the only case is simply more of that case.
            eachCase = Template.of(lines.get("file", "{case}")
                    .replaceFirst("\\{\\s*case\\s*}", Matcher.quoteReplacement(lines.get("case", ""))));
            file = Template.of("{cases}");
        }
        Sides sides = sides(eachCase);
        Spelling spelling = new Spelling(
                file,
                eachCase,
                separator("separator", ""),
                separator("level-separator", "\n"),
                separator("case-separator", "\n"),
                origin(eachCase, sides));
        Layout layout = new Layout(
                spelling, count, sides, palette, List.copyOf(quantities.values()), List.copyOf(spots.values()));
        if (!new Painter(layout, new Random(0)).fits(sides.nearest(axis -> 64))
                && !new Painter(layout, new Random(0)).fits(sides.largest())) {
            throw lines.fault(
                    lines.has("once") ? "once" : "rows",
                    "even the largest grid has no room for the cells that it must hold");
        }
        return layout;
    }

    /** Comes first, because a misspelt key would otherwise be reported as the missing one that it stands for. */
    private void refuseUnknownKeys() throws FormatException {
        List<String> names =
                Template.of(lines.get("file", "") + lines.get("case", "")).names();
        for (String key : lines.keys()) {
            if (lines.has("case")
                    && !KEYS.contains(key)
                    && names.stream().noneMatch(name -> name.equals(key) || name.startsWith(key + "."))) {
                throw lines.fault(
                        key,
                        Wording.quote(key) + " is not in braces in file or case, nor is it one of "
                                + String.join(", ", KEYS));
            }
        }
    }

    private Template template(String key, String pattern) throws FormatException {
        Template template = Template.of(pattern);
        for (int i = 0; i < template.texts().size(); i++) {
            String text = template.texts().get(i);
            if (text.contains("{") || text.contains("}")) {
                throw lines.fault(key, "a brace in " + key + " has no partner");
            }
            if (COMMENT.matcher(text).find()) {
                throw lines.fault(key, "a comment would be written into the input; give it a line of its own");
            }
            if (i > 0 && i < template.names().size() && (text.isEmpty() || Character.isDigit(text.charAt(0)))) {
                throw lines.fault(key, "{" + template.names().get(i - 1) + "} needs a blank or \\n after it");
            }
        }
        if (pattern.startsWith("\"") && pattern.endsWith("\"")) {
            throw lines.fault(key, "the quotes would be written into the input; leave them out");
        }
        return template;
    }

    private NumberRange count(Template file, boolean single) throws FormatException {
        if (single) {
            if (lines.has("count") || file.names().contains("count")) {
                throw lines.fault(
                        lines.has("count") ? "count" : "file",
                        "count needs several cases, as in file = {count}\\n{cases}");
            }
            return NumberRange.ONE;
        }
        if (file.names().lastIndexOf("count") > file.names().indexOf("cases")) {
            throw lines.fault("file", "{count} must come before {cases}");
        }
        NumberRange count = lines.has("count") ? range("count") : new NumberRange(1, NumberRange.ENDLESS);
        if (count.min() < 0 || count.max() < 1 || count.min() > MOST_CASES_REQUIRED) {
            throw lines.fault(
                    "count",
                    "count must allow a number of cases from 1 to " + MOST_CASES_REQUIRED + ", and none below 0");
        }
        return count;
    }

    private void declare(String key, String name, Palette palette) throws FormatException {
        int dot = name.indexOf('.');
        String stem = dot < 0 ? name : name.substring(0, dot);
        if (Sides.NAMES.contains(name)) {
            return;
        }
        if (KEYS.contains(stem) || stem.equals("grid") || stem.equals("cases")) {
            throw lines.fault(
                    key, "{" + name + "} cannot stand in " + key + ", because the name " + stem + " has another use");
        }
        if (dot >= 0 ? quantities.containsKey(stem) : spots.containsKey(stem)) {
            throw lines.fault(key, stem + " cannot be both a number and a position");
        }
        if (dot < 0) {
            if (!lines.has(name)) {
                throw lines.fault(key, "{" + name + "} has no range; add a line such as " + name + " = 1..10");
            }
            quantities.put(name, new Quantity(name, range(name)));
        } else if (!Layout.COORDINATES.contains(name.substring(dot + 1))) {
            throw lines.fault(key, "{" + name + "} must end in .row, .column or .level");
        } else if (lines.get(stem, "").isEmpty()) {
            throw lines.fault(
                    key,
                    "the position " + stem + " needs the cells that it may be on, as in " + stem + " = "
                            + palette.symbols().get(0));
        } else {
            spots.put(stem, new Spot(stem, cells.fillersOf(stem, palette.fillers())));
        }
    }

    private Sides sides(Template eachCase) throws FormatException {
        List<String> beforeGrid = eachCase.names().subList(0, eachCase.names().indexOf("grid"));
        List<NumberRange> ranges = new ArrayList<>();
        List<Integer> leaders = new ArrayList<>();
        for (String name : Sides.NAMES) {
            String leader = leaderOf(name);
            if (!lines.has(leader)
                    && (!leader.equals("levels") || eachCase.names().contains("levels"))) {
                throw lines.fault("case", leader + " has no range; add a line such as " + leader + " = 1..100");
            }
            NumberRange range = lines.has(leader) ? range(leader) : NumberRange.ONE;
            if (range.min() < 1 || range.max() > MOST_CELLS) {
                throw lines.fault(leader, leader + " must be from 1 to " + MOST_CELLS + ", not " + range);
            }
            if (range.min() < range.max()
                    && beforeGrid.stream()
                            .noneMatch(other -> Sides.NAMES.contains(other)
                                    && leaderOf(other).equals(leader))) {
                throw lines.fault(
                        "case",
                        "{" + name
                                + "} must come before {grid}, unless it is one fixed number or equals another side, as in columns = rows");
            }
            ranges.add(range);
            leaders.add(Sides.NAMES.indexOf(leader));
        }
        if (ranges.stream().mapToDouble(NumberRange::max).reduce(1, (a, b) -> a * b) > MOST_CELLS) {
            throw lines.fault("rows", "the largest grid has more than " + MOST_CELLS + " cells; lower a range");
        }
        return new Sides(ranges, leaders);
    }

    /** Follows lines such as {@code columns = rows}. Two steps reach the end of any chain among three sides. */
    private String leaderOf(String side) {
        String leader = side;
        for (int step = 0; step < 2 && Sides.NAMES.contains(lines.get(leader, "")); step++) {
            leader = lines.get(leader, "");
        }
        return leader;
    }

    private int origin(Template eachCase, Sides sides) throws FormatException {
        for (String spot : spots.keySet()) {
            for (int axis = 0; axis < 3; axis++) {
                String name = spot + "." + Layout.COORDINATES.get(axis);
                if (Board.side(sides.largest(), axis) > 1 && !eachCase.names().contains(name)) {
                    throw lines.fault("case", "the position " + spot + " also needs {" + name + "}");
                }
            }
        }
        String origin = lines.get("origin", spots.isEmpty() ? "0" : "");
        if (!origin.matches("[01]")) {
            throw lines.fault(
                    lines.has("origin") ? "origin" : "case",
                    "say how the first row and column are numbered, with origin = 0 or origin = 1");
        }
        return Integer.parseInt(origin);
    }

    private String separator(String key, String otherwise) throws FormatException {
        String value = lines.get(key, otherwise);
        if (lines.has(key) && value.isEmpty()) {
            throw lines.fault(key, key + " is empty; write " + key + " = space for a blank, or leave the line out");
        }
        if (key.equals("separator") && value.contains("\n")) {
            throw lines.fault(key, "separator goes between the cells of a row, so it cannot hold a new line");
        }
        String text = value.replaceFirst("(?s)^([\"'])(.+)\\1$", "$2").replaceFirst("(?i)^space$", " ");
        if (key.equals("separator") && text.codePoints().anyMatch(Character::isLetterOrDigit)) {
            throw lines.fault(key, "separator must be space, \\t or punctuation, not " + Wording.quote(value));
        }
        return text;
    }

    private NumberRange range(String key) throws FormatException {
        String value = lines.get(key, "");
        Matcher range = RANGE.matcher(value);
        Long min = range.matches() ? Longs.tryParse(range.group(1)) : null;
        Long max = min == null || range.group(2) == null
                ? min
                : range.group(3) == null ? Long.valueOf(NumberRange.ENDLESS) : Longs.tryParse(range.group(3));
        if (min == null || max == null) {
            throw lines.fault(
                    key,
                    key + " must be a whole number or a range such as 1..100, not " + Wording.quote(value)
                            + (Sides.NAMES.stream().anyMatch(value::contains) && !Sides.NAMES.contains(key)
                                    ? "; write a cell's coordinates as {start.row} {start.column}"
                                    : ""));
        }
        if (min > max) {
            throw lines.fault(key, "the range of " + key + " runs backward");
        }
        return new NumberRange(min, max);
    }
}
