import { byId } from "./shared/dom.ts";

// On a phone the menu is one row that scrolls.
const menu = byId("menu");
menu.scrollLeft = menu.querySelector<HTMLElement>("[aria-current]")!.offsetLeft - menu.clientWidth / 3;
