// The least that an Ink and conf word game does before its first frame.
import Conf from 'conf';
import { Box, render, Text, useInput } from 'ink';

const settings = new Conf({ cwd: process.env.WORDTUI_DATA_DIR });

function Menu() {
  useInput(() => {});
  return (
    <Box flexDirection="column">
      <Text bold>Welcome, {String(settings.get('name', 'guest'))}</Text>
      <Text>Play</Text>
      <Text>Quit</Text>
    </Box>
  );
}

render(<Menu />);
