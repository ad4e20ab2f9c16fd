export { Die } from "../../views/Die";
