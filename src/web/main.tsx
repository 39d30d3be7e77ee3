import { render } from "preact";
import "../ui/theme.css";
import { App } from "./screens/app.tsx";

render(<App />, document.body);
