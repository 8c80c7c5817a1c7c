import { installPage } from "@hermes-tabs/engine/page";

installPage();
