package org.cellcolony.browser;

/** The devices that every page is tried on. Sizes are in CSS pixels. */
public enum Screen {
    DESKTOP(1280, 800, false),
    PHONE(360, 740, true);

    public final int width;
    public final int height;
    public final boolean hasTouch;

    Screen(int width, int height, boolean hasTouch) {
        this.width = width;
        this.height = height;
        this.hasTouch = hasTouch;
    }
}
