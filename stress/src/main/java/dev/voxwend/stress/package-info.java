/** {@link dev.voxwend.stress.Stress} finds a small input that a program fails, and {@link dev.voxwend.stress.TestFiles} writes and validates inputs. */
@NullMarked
package dev.voxwend.stress;

import org.jspecify.annotations.NullMarked;
