import { pathToFileURL } from 'node:url';
import { Engine } from '../../engine/engine.ts';
import { Lab } from '../../engine/lab.ts';
import { nodePlatform } from '../../engine/node.ts';
import { NODE_FOLDER } from '../paths.ts';
import { loadData } from './data.ts';

/** The process's one lab. Its workers start with the first run, and never keep the process alive. */
export const lab = new Lab(new Engine(nodePlatform(pathToFileURL(`${NODE_FOLDER}/`))), loadData);
